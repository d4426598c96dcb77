"""`/games`: the list of a user's tables and events."""

from bot.ui.call import Call
from bot.ui.cards.games import games_card
from bot.ui.controls.records import ShowGames
from bot.ui.errors import Declined
from bot.ui.handlers.events.finding import event_lines
from bot.ui.router import handles


@handles(ShowGames)
async def games(call: Call, control: ShowGames) -> None:
    listings = await call.store.tables.of_player(call.user_id)
    events = await event_lines(
        call, sorted(await call.services.events.entered_by(call.user_id), key=lambda each: each.starts_at)
    )
    if not listings and not events:
        raise Declined("You have no tables. Open one with `/play`, or try `/learn`.")
    free = await call.store.tables.in_channel(call.channel_id) is None
    here = call.channel_id if free else None
    purposes = await call.store.private_games.unfinished(call.user_id)
    await call.show(games_card([*listings, *events], control.page, call.interaction.guild_id, here, purposes))
