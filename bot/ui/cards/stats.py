"""A player's results, and a game's leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.events.league.record import League
from bot.store.results import HeadToHead, Place, Result, Standing
from bot.ui.card import Card, button
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import add_page, page_buttons
from bot.ui.controls.base import InPlace
from bot.ui.controls.records import PostLeaderboard, PostStats, ShowLeaderboard, ShowStats
from bot.ui.names import look_alikes
from bot.ui.text import escape, game_title, ordinal, paginate, plain_name, small, timestamp
from engines.core import count

PLAYERS_A_PAGE = 15
_PAGE_LENGTH = 900
_TITLES, _RIVALS = 3, 5
_POST = "Post to channel"


@dataclass(frozen=True)
class Record:
    results: Sequence[Result]
    places: Mapping[str, Place | None]
    """For each game among the results."""
    visible: Sequence[Result]
    """Those that the reader may see, which alone are listed and make the head-to-head records."""
    rivals: Sequence[HeadToHead]
    titles: Sequence[League]


def stats_card(control: ShowStats, record: Record, reader: int) -> Card:
    lines = [*_summary(control.user, record, reader), "### History"]
    if hidden := len(record.results) - len(record.visible):
        lines.append(small(f"Not listed: {count(hidden, 'game')} in channels that you cannot see."))
    for each in record.visible:
        rated = "" if each.rating_change is None else f" · rating {round(each.rating_change):+}"
        lines.append(
            f"{game_title(each.game)}: **{ordinal(each.rank)} of {each.players}**, {count(each.score, 'point')}\n"
            + small(f"{timestamp(each.at, 'd')} · table {each.table_id}{rated}")
        )
    pages = paginate(lines, _PAGE_LENGTH)
    card = add_page(Card(), "Statistics", pages, control.page, lambda to: InPlace(replace(control, page=to)))
    return card.below(button(_POST, PostStats(control.user, control.game)))


def posted_stats_card(user_id: int, record: Record) -> Card:
    return Card().text("### Statistics", *_summary(user_id, record, None))


def _summary(user_id: int, record: Record, reader: int | None) -> list[str]:
    lines = [f"<@{user_id}> on this server"]
    if record.titles:
        latest = ", ".join(escape(league.name) for league in record.titles[:_TITLES])
        lines.append(f"🏆 **{count(len(record.titles), 'league title')}**\n" + small(f"Latest: {latest}"))
    for key, place in record.places.items():
        played = [each for each in record.results if each.game == key]
        wins, best = sum(each.rank == 1 for each in played), max(each.score for each in played)
        line = f"**{game_title(key)}**"
        if place is not None:
            line += f" · rating {place.rating:.0f}, no. {place.number} of {place.of}"
        lines.append(f"{line}\n" + small(f"{count(len(played), 'game')} · {count(wins, 'win')} · best score {best}"))
    if rivals := sorted(record.rivals, key=lambda each: each.rival != reader)[:_RIVALS]:
        lines.append("\n".join(("**Head to head**", *map(_against, rivals))))
    return lines


def _against(record: HeadToHead) -> str:
    counts = {"ahead": record.ahead, "behind": record.behind, "level": record.level}
    return f"<@{record.rival}>: " + ", ".join(f"**{times}** {how}" for how, times in counts.items() if times)


def leaderboard_card(
    game: str, standings: Sequence[Standing], page: int, pages: int, renamed: Mapping[int, str], *, posted: bool
) -> Card:
    """Of one page's standings. `renamed` has the names that the server gives now, by user.

    Names that look alike come with a mention.
    """
    shown = list(enumerate(standings, page * PLAYERS_A_PAGE + 1))
    names = [plain_name(renamed.get(each.user_id, each.name), place - 1) for place, each in shown]
    lines = (
        f"**{place}.** {escape(name)}{f' (<@{each.user_id}>)' if alike else ''} · rating **{each.rating:.0f}** · "
        + count(each.games, "game")
        for (place, each), name, alike in zip(shown, names, look_alikes(names), strict=True)
    )
    card = new_card(game).text(f"### {game_title(game)}: leaderboard", *lines)
    turning = page_buttons(page, pages, lambda to: InPlace(ShowLeaderboard(game, to)))
    return card if posted else card.below(*turning, button(_POST, PostLeaderboard(game, page)))
