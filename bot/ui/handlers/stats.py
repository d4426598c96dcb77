"""`/stats` and `/leaderboard`."""

from bot.ui.call import Call
from bot.ui.cards.stats import leaderboard_card, stats_card
from bot.ui.controls.records import ShowLeaderboard, ShowStats
from bot.ui.errors import Declined
from bot.ui.lookup import find_game
from bot.ui.router import handles
from bot.ui.text import game_title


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
    await call.show(stats_card(control, results, standings))


@handles(ShowLeaderboard)
async def leaderboard(call: Call, control: ShowLeaderboard) -> None:
    name = find_game(control.game).title
    standings = await call.store.results.standings(call.guild_id, control.game)
    if not standings:
        raise Declined(
            f"No rated game of {name} has finished here. A game is rated if only people play, with no hints."
        )
    await call.show(leaderboard_card(control.game, standings, control.page))
