"""The table and the channel that a moderator's command may act on."""

from bot.invite import TablePlace, missing_in
from bot.store.records import Status
from bot.store.tables import Listing
from bot.ui.call import Call
from bot.ui.errors import Declined
from engines.core import listed

UNFINISHED = [status for status in Status if not status.over]


async def find_listing(call: Call, table_id: int | None) -> Listing:
    """Only ever a table of this server that the moderator may see."""
    tables = call.store.tables
    listing = await (tables.in_channel(call.channel_id) if table_id is None else tables.listing(table_id))
    if listing is None and table_id is None:
        sleeping = await tables.of_guild(call.guild_id, [Status.ASLEEP])
        listing = next((each for each in sleeping if each.channel_id == call.channel_id), None)
    if listing is None or listing.guild_id != call.guild_id or not await call.access.sees(listing, moderating=True):
        where = "in this channel" if table_id is None else f"{table_id} on this server"
        raise Declined(f"There is no table {where}. `/mod list` shows those that you can see.")
    return listing


def require_usable(channel: TablePlace) -> None:
    if missing := missing_in(channel):
        raise Declined(f"I need {listed(missing)} in {channel.mention}. Grant that, or choose another channel.")
