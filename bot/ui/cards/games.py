"""The list of a user's tables."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.store.private_games import Purpose
from bot.store.records import Status
from bot.store.tables import Listing
from bot.ui.card import Card, button
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.base import InPlace
from bot.ui.controls.moves import OpenHand
from bot.ui.controls.records import ShowGames
from bot.ui.controls.seats import Wake
from bot.ui.layout import batches, nearest_index
from bot.ui.text import game_title, small
from engines import GAMES

_TABLES_A_PAGE = 6


def games_card(
    listings: Sequence[Listing | str],
    page: int,
    guild_id: int | None,
    free_channel: int | None,
    purposes: Mapping[int, Purpose],
) -> Card:
    """A text is an event's line. `free_channel` is the channel where the user asked, if it has no table."""
    pages = batches(listings, _TABLES_A_PAGE)
    page = nearest_index(page, pages)
    card = Card().text("### Your tables and events" if isinstance(listings[-1], str) else "### Your tables")
    for listing in pages[page]:
        if isinstance(listing, str):
            card.divider().text(listing)
            continue
        where = f"<#{listing.channel_id}>" if listing.channel_id else purposes.get(listing.id, "private")
        card.divider().text(f"**{game_title(listing.game)}** · table {listing.id} · {where}\n{_status_line(listing)}")
        if listing.status is Status.ASLEEP:
            buttons = [button("Resume", Wake(listing.id, here=False), style=ButtonStyle.success)]
            if (
                free_channel is not None
                and listing.channel_id not in (None, free_channel)
                and listing.guild_id == guild_id
            ):
                buttons.append(button("Resume here", Wake(listing.id, here=True)))
            card.buttons(*buttons)
        elif listing.status is not Status.LOBBY:
            style = ButtonStyle.primary if listing.awaited else ButtonStyle.secondary
            card.buttons(button("Your hand", OpenHand(listing.id), style=style))
        elif listing.guild_id is None:
            card.buttons(button("Open the lobby", OpenHand(listing.id)))
    return card.below(*page_buttons(page, len(pages), lambda to: InPlace(ShowGames(to))))


def _status_line(listing: Listing) -> str:
    if listing.game not in GAMES:
        return small("Paused: its game is not installed")
    if listing.awaited:
        return "🔔 **Waiting for you**"
    return small(
        {Status.LOBBY: "In the lobby", Status.PLAYING: "Under way"}.get(listing.status, listing.status.capitalize())
    )
