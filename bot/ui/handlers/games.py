"""`/games`: the list of a user's tables."""

from discord import ButtonStyle

from bot.store.records import Status
from bot.store.tables import Listing
from bot.ui.call import Ack, Call
from bot.ui.card import Card, button, page_buttons
from bot.ui.errors import Declined
from bot.ui.router import control
from bot.ui.text import game_title, small
from engines import GAMES

_TABLES_A_PAGE = 6


@control("games", Ack.PRIVATE)
async def games(call: Call, page: int) -> None:
    listings = await call.store.tables.of_player(call.user_id)
    if not listings:
        raise Declined("You have no tables. Open one with `/play`, or try `/learn`.")
    pages = -(-len(listings) // _TABLES_A_PAGE)
    page = min(max(page, 0), pages - 1)
    card = Card().text("### Your tables")
    free_here = await call.store.tables.in_channel(call.channel_id) is None
    for listing in listings[page * _TABLES_A_PAGE :][:_TABLES_A_PAGE]:
        where = f"<#{listing.channel_id}>" if listing.channel_id else "coached"
        card.divider().text(f"**{game_title(listing.game)}** · table {listing.id} · {where}\n{_status_line(listing)}")
        if listing.status is Status.ASLEEP:
            buttons = [button("Resume", "wake", listing.id, 0, style=ButtonStyle.success)]
            elsewhere = listing.channel_id not in (None, call.channel_id)
            if free_here and elsewhere and listing.guild_id == call.interaction.guild_id:
                buttons.append(button("Resume here", "wake", listing.id, 1))
            card.buttons(*buttons)
        elif listing.status is not Status.LOBBY:
            style = ButtonStyle.primary if listing.awaited else ButtonStyle.secondary
            card.buttons(button("Your hand", "hand", listing.id, style=style))
    await call.show(card.below(*page_buttons(page, pages, "~games")))


def _status_line(listing: Listing) -> str:
    if listing.game not in GAMES:
        return small("Paused: its game is not installed")
    if listing.awaited:
        return "🔔 **Waiting for you**"
    return small(
        {Status.LOBBY: "In the lobby", Status.PLAYING: "Under way"}.get(listing.status, listing.status.capitalize())
    )
