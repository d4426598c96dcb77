"""A player's results, and a game's leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.store.results import Result, Standing
from bot.ui.card import Card
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import add_page
from bot.ui.controls.base import InPlace
from bot.ui.controls.records import ShowLeaderboard, ShowStats
from bot.ui.text import escape, game_title, ordinal, paginate, plain_name, small, timestamp
from engines.core import count


def stats_card(control: ShowStats, results: Sequence[Result], standings: Mapping[str, Sequence[Standing]]) -> Card:
    """`standings` has the leaderboard of each game among the results."""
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
    for each in results:
        rated = "" if each.rating_change is None else f" · rating {round(each.rating_change):+}"
        lines.append(
            f"{game_title(each.game)}: **{ordinal(each.rank)} of {each.players}**, {count(each.score, 'point')}\n"
            + small(f"{timestamp(each.at, 'd')} · table {each.table_id}{rated}")
        )
    pages = paginate(lines, 1500)
    return add_page(Card(), "Statistics", pages, control.page, lambda to: InPlace(replace(control, page=to)))


def leaderboard_card(game: str, standings: Sequence[Standing], page: int) -> Card:
    lines = (
        f"**{place}.** {escape(plain_name(each.name, place - 1))} · rating **{each.rating:.0f}** · "
        + count(each.games, "game")
        for place, each in enumerate(standings, 1)
    )
    title, pages = f"{game_title(game)}: leaderboard", paginate(lines, 900)
    return add_page(new_card(game), title, pages, page, lambda to: InPlace(ShowLeaderboard(game, to)))
