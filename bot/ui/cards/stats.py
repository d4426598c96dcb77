"""A player's results, and a game's leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.store.results import Result, Standing
from bot.ui.card import Card
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import add_page, page_buttons
from bot.ui.controls.base import InPlace
from bot.ui.controls.records import ShowLeaderboard, ShowStats
from bot.ui.layout import batches, nearest_index
from bot.ui.names import look_alikes
from bot.ui.text import escape, game_title, ordinal, paginate, plain_name, small, timestamp
from engines.core import count

_PLAYERS_A_PAGE = 15


def stats_card(
    control: ShowStats,
    results: Sequence[Result],
    standings: Mapping[str, Sequence[Standing]],
    visible: Sequence[Result],
) -> Card:
    """`standings` has the leaderboard of each game among the results. The history lists only the `visible` ones."""
    lines = [f"<@{control.user}> on this server"]
    for key, ranking in standings.items():
        played = [each for each in results if each.game == key]
        wins, best = sum(each.rank == 1 for each in played), max(each.score for each in played)
        line = f"**{game_title(key)}**"
        for place, standing in enumerate(ranking, 1):
            if standing.user_id == control.user:
                line += f" · rating {standing.rating:.0f}, no. {place} of {len(ranking)}"
        lines.append(f"{line}\n" + small(f"{count(len(played), 'game')} · {count(wins, 'win')} · best score {best}"))
    lines.append("### History")
    if hidden := len(results) - len(visible):
        lines.append(small(f"Not listed: {count(hidden, 'game')} in channels that you cannot see."))
    for each in visible:
        rated = "" if each.rating_change is None else f" · rating {round(each.rating_change):+}"
        lines.append(
            f"{game_title(each.game)}: **{ordinal(each.rank)} of {each.players}**, {count(each.score, 'point')}\n"
            + small(f"{timestamp(each.at, 'd')} · table {each.table_id}{rated}")
        )
    pages = paginate(lines, 1500)
    return add_page(Card(), "Statistics", pages, control.page, lambda to: InPlace(replace(control, page=to)))


def leaderboard_page(standings: Sequence[Standing], page: int) -> Sequence[Standing]:
    pages = batches(standings, _PLAYERS_A_PAGE)
    return pages[nearest_index(page, pages)]


def leaderboard_card(game: str, standings: Sequence[Standing], page: int, renamed: Mapping[int, str]) -> Card:
    """`renamed` has the names that the server gives now, by user. Names that look alike come with a mention."""
    pages = batches(standings, _PLAYERS_A_PAGE)
    page = nearest_index(page, pages)
    shown = list(enumerate(pages[page], page * _PLAYERS_A_PAGE + 1))
    names = [plain_name(renamed.get(each.user_id, each.name), place - 1) for place, each in shown]
    lines = (
        f"**{place}.** {escape(name)}{f' (<@{each.user_id}>)' if alike else ''} · rating **{each.rating:.0f}** · "
        + count(each.games, "game")
        for (place, each), name, alike in zip(shown, names, look_alikes(names), strict=True)
    )
    card = new_card(game).text(f"### {game_title(game)}: leaderboard", *lines)
    return card.below(*page_buttons(page, len(pages), lambda to: InPlace(ShowLeaderboard(game, to))))
