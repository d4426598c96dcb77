"""A league's standings, a page at a time, as a picture or as text."""

from collections.abc import Sequence

from bot.events.league import results
from bot.events.league.points import Standing, written
from bot.events.league.record import League
from bot.store.event_records import Phase
from bot.ui.card import Card, button
from bot.ui.cards.events.league.terms import heading
from bot.ui.cards.events.parts import names
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.base import InPlace
from bot.ui.controls.league import ShowStandings
from bot.ui.layout import batches, nearest_index
from bot.ui.text import escape, ordinal
from engines.core import count
from render.league import LINES_A_PAGE, Line, standings_picture


def stage(league: League) -> str:
    if league.phase.over:
        return "Final standings" if league.phase is Phase.FINISHED else "Cancelled"
    return "The final" if league.is_final(league.round) else f"Round {league.round} of {league.terms.rounds}"


def add_standings(card: Card, league: League, rows: Sequence[Standing], page: int, *, pictures: bool) -> None:
    shown, known = batches(rows, LINES_A_PAGE)[page], names(league)
    finalists = [player for match in league.opened() if league.is_final(match.round) for player in match.seats]
    if not pictures:
        card.text(f"**{stage(league)}**", *(_text(row, known[row.player], row.player in finalists) for row in shown))
        return
    most = max(row.points for row in rows) or 1
    lines = tuple(
        Line(
            row.place,
            known[row.player],
            written(row.points),
            float(row.points / most),
            tuple(row.places),
            row.out,
            row.player in finalists,
        )
        for row in shown
    )
    first = page * LINES_A_PAGE
    part = f"{first + 1} to {first + len(shown)} of {len(rows)}" if len(shown) < len(rows) else ""
    picture = standings_picture(stage(league), part, lines, crowned=bool(results.champions(league)))
    card.picture(picture, picture.alt)


def _text(row: Standing, name: str, finalist: bool) -> str:
    facts = [
        f"**{points_text(row)}**",
        count(row.wins, "win"),
        ", ".join(ordinal(place) if place else "unplaced" for place in row.places),
        f"{ordinal(row.final)} in the final" if row.final else "in the final" * finalist,
    ]
    return f"**{'Out:' if row.out else f'{row.place}.'}** {escape(name)} · {' · '.join(filter(None, facts))}"


def points_text(row: Standing) -> str:
    return "1 point" if row.points == 1 else f"{written(row.points)} points"


def standings_card(league: League, control: ShowStandings, viewer: int | None, *, pictures: bool) -> Card:
    """`viewer` is an entrant's number, and `pictures` whether they want any."""
    rows = results.table(league)
    pages = batches(rows, LINES_A_PAGE)
    own = next((index for index, row in enumerate(rows) if row.player == viewer), 0) // LINES_A_PAGE
    page = own if control.page is None else nearest_index(control.page, pages)
    drawn = pictures and not control.as_text
    card = Card(None).text(heading(league))
    add_standings(card, league, rows, page, pictures=drawn)
    other = button("As text" if drawn else "As a picture", InPlace(ShowStandings(league.id, page, drawn)))
    turning = page_buttons(page, len(pages), lambda to: InPlace(ShowStandings(league.id, to, control.as_text)))
    return card.below(*turning, *[other] * pictures)
