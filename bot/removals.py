"""What happens to tables when a message or a channel is deleted, or the bot is removed from a server."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.store.records import Status
from bot.tables import lifecycle
from bot.tables.errors import Refused
from bot.ui.call import Services
from bot.ui.delivery.channel import TABLE_PLACE
from bot.ui.delivery.faults import Fault
from bot.ui.fault_policy import FAULT_ADVICE

_REMOVED = "I was removed from its server. Invite me back within 30 days, and it goes on."
_INTERRUPTIBLE = (Status.LOBBY, Status.PLAYING)


async def messages_deleted(services: Services, message_ids: Iterable[int]) -> None:
    for message_id in message_ids:
        await services.event_messages.deleted(message_id)
        found = await services.store.messages.find(message_id)
        if found is None or found[1] != TABLE_PLACE:
            continue
        with suppress(Refused):
            await services.dispatcher.messages(await services.host.get(found[0])).table.deleted(message_id)


async def channel_deleted(services: Services, channel_id: int) -> None:
    if (listing := await services.store.tables.in_channel(channel_id)) is not None:
        await _interrupt(services, listing.id, FAULT_ADVICE[Fault.CHANNEL_GONE])


async def bot_removed(services: Services, guild_id: int) -> None:
    store = services.store
    await store.guilds.set_left(guild_id, services.clock.unix_time())
    for listing in await store.tables.of_guild(guild_id, _INTERRUPTIBLE):
        await _interrupt(services, listing.id, _REMOVED)


async def bot_invited_back(services: Services, guild_id: int) -> None:
    store = services.store
    if not await store.guilds.has_left(guild_id):
        return
    await store.guilds.set_left(guild_id, None)
    for listing in await store.tables.of_guild(guild_id, [Status.PAUSED]):
        with suppress(Refused):
            async with services.host.edit(listing.id) as change:
                lifecycle.end_interruption(change)
            services.dispatcher.messages(change.result()).repost()


async def catch_up(services: Services, guild_ids: Collection[int]) -> None:
    """Find the servers that removed the bot, or invited it back, while it was down."""
    for guild_id, was_in in (await services.store.guilds.presence()).items():
        if was_in != (guild_id in guild_ids):
            await (bot_removed if was_in else bot_invited_back)(services, guild_id)


async def _interrupt(services: Services, table_id: int, why: str) -> None:
    with suppress(Refused):
        async with services.host.edit(table_id) as change:
            services.dispatcher.messages(change.before).channel.block()
            lifecycle.interrupt(change, why)
