"""`/games`: the list of a user's tables."""

from bot.ui.call import Call
from bot.ui.cards.games import games_card
from bot.ui.controls.records import ShowGames
from bot.ui.errors import Declined
from bot.ui.router import handles


@handles(ShowGames)
async def games(call: Call, control: ShowGames) -> None:
    listings = await call.store.tables.of_player(call.user_id)
    if not listings:
        raise Declined("You have no tables. Open one with `/play`, or try `/learn`.")
    free = await call.store.tables.in_channel(call.channel_id) is None
    await call.show(games_card(listings, control.page, call.interaction.guild_id, call.channel_id if free else None))
