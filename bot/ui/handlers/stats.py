"""`/stats` and `/leaderboard`."""

import asyncio

from bot.store.results import Result
from bot.ui.call import Call
from bot.ui.cards.stats import leaderboard_card, leaderboard_page, stats_card
from bot.ui.controls.records import ShowLeaderboard, ShowStats
from bot.ui.errors import Declined
from bot.ui.lookup import find_game
from bot.ui.router import handles
from bot.ui.text import game_title

_NAME_AGE = 600
"""Seconds after which the server is asked again for a name on a leaderboard."""


@handles(ShowStats)
async def stats(call: Call, control: ShowStats) -> None:
    user_id, game = control.user, control.game
    results = [each for each in await call.store.results.history(call.guild_id, user_id) if game in ("", each.game)]
    if not results:
        raise Declined(
            f"<@{user_id}> has finished no game{f' of {game_title(game)}' if game else ''} on this server yet."
        )
    played = dict.fromkeys(each.game for each in results)
    standings = {key: await call.store.results.standings(call.guild_id, key) for key in played}
    await call.show(stats_card(control, results, standings, await _visible(call, control, results)))


async def _visible(call: Call, control: ShowStats, results: list[Result]) -> list[Result]:
    if control.user == call.user_id:
        return results
    listings = await call.store.tables.listings([each.table_id for each in results])
    seen = {each.id for each in listings if await call.access.sees(each)}
    return [each for each in results if each.table_id in seen]


@handles(ShowLeaderboard)
async def leaderboard(call: Call, control: ShowLeaderboard) -> None:
    name = find_game(control.game).title
    standings = await call.store.results.standings(call.guild_id, control.game)
    if not standings:
        raise Declined(
            f"No rated game of {name} has finished here. A game is rated if only people play, with no hints."
        )
    shown = [each.user_id for each in leaderboard_page(standings, control.page)]
    found = await asyncio.gather(*(call.services.membership.find(call.guild_id, each, _NAME_AGE) for each in shown))
    names = {each.member.id: each.member.display_name for each in found if each and each.member}
    await call.show(leaderboard_card(control.game, standings, control.page, names))
