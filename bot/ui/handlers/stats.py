"""`/stats` and `/leaderboard`."""

from bot.ui.call import Ack, Call
from bot.ui.card import Card
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import paged
from bot.ui.errors import Declined
from bot.ui.lookup import find_game
from bot.ui.router import control
from bot.ui.text import escape, game_title, ordinal, paginate, plain_name, small, timestamp
from engines.core import count


@control("stats", Ack.PRIVATE)
async def stats(call: Call, user_id: int, game: str, page: int) -> None:
    """An empty `game` is all of them."""
    results = [each for each in await call.store.results.history(call.guild_id, user_id) if game in ("", each.game)]
    if not results:
        raise Declined(
            f"<@{user_id}> has finished no game{f' of {game_title(game)}' if game else ''} on this server yet."
        )
    lines = [f"<@{user_id}> on this server"]
    for key in dict.fromkeys(each.game for each in results):
        played = [each for each in results if each.game == key]
        wins, best = sum(each.rank == 1 for each in played), max(each.score for each in played)
        line, standings = f"**{game_title(key)}**", await call.store.results.standings(call.guild_id, key)
        for place, standing in enumerate(standings, 1):
            if standing.user_id == user_id:
                line += f" · rating {standing.rating:.0f}, no. {place} of {len(standings)}"
        lines.append(f"{line}\n" + small(f"{count(len(played), 'game')} · {count(wins, 'win')} · best score {best}"))
    lines.append("### History")
    for each in results:
        rated = "" if each.rating_change is None else f" · rating {round(each.rating_change):+}"
        lines.append(
            f"{game_title(each.game)}: **{ordinal(each.rank)} of {each.players}**, {count(each.score, 'point')}\n"
            + small(f"{timestamp(each.at, 'd')} · table {each.table_id}{rated}")
        )
    await call.show(paged(Card(), "Statistics", paginate(lines, 1500), page, "~stats", user_id, game))


@control("leaderboard", Ack.PRIVATE)
async def leaderboard(call: Call, game: str, page: int) -> None:
    name = find_game(game).title
    standings = await call.store.results.standings(call.guild_id, game)
    if not standings:
        raise Declined(
            f"No rated game of {name} has finished here. A game is rated if only people play, with no hints."
        )
    lines = (
        f"**{place}.** {escape(plain_name(each.name, place - 1))} · rating **{each.rating:.0f}** · "
        + count(each.games, "game")
        for place, each in enumerate(standings, 1)
    )
    await call.show(paged(new_card(game), f"{name}: leaderboard", paginate(lines, 900), page, "~leaderboard", game))
