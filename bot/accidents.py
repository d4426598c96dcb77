"""What happens to tables when their messages, channels or servers go away."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.store.records import Status
from bot.tables import lifecycle
from bot.tables.errors import Refused
from bot.ui.call import Services
from bot.ui.delivery.faults import WHY, Fault

_REMOVED = "I was removed from its server. Invite me back within 30 days, and it goes on."
_INTERRUPTIBLE = (Status.LOBBY, Status.PLAYING)


async def messages_deleted(services: Services, message_ids: Iterable[int]) -> None:
    office = services.office
    for message_id in message_ids:
        found = await office.store.messages.find(message_id)
        if found is None or found[1] != "table":
            continue
        with suppress(Refused):
            desk = services.dispatcher.desk(await office.host.get(found[0]))
            if desk.snapshot.table.status.holds_channel and (await desk.posted("table")).message_id == message_id:
                desk.table.deleted()


async def channel_deleted(services: Services, channel_id: int) -> None:
    if (listing := await services.office.store.tables.in_channel(channel_id)) is not None:
        await _interrupt(services, listing.id, WHY[Fault.CHANNEL_GONE])


async def removed(services: Services, guild_id: int) -> None:
    store = services.office.store
    await store.guilds.set_left(guild_id, services.office.clock.unix_time())
    for listing in await store.tables.of_guild(guild_id, _INTERRUPTIBLE):
        await _interrupt(services, listing.id, _REMOVED)


async def invited_back(services: Services, guild_id: int) -> None:
    store = services.office.store
    if not await store.guilds.has_left(guild_id):
        return
    await store.guilds.set_left(guild_id, None)
    for listing in await store.tables.of_guild(guild_id, [Status.PAUSED]):
        with suppress(Refused):
            async with services.office.host.edit(listing.id) as change:
                lifecycle.end_interruption(change)
            services.dispatcher.desk(change.result()).rebuild()


async def catch_up(services: Services, guild_ids: Collection[int]) -> None:
    """Find the servers that removed the bot, or invited it back, while it was down."""
    for guild_id, was_in in (await services.office.store.guilds.presence()).items():
        if was_in != (guild_id in guild_ids):
            await (removed if was_in else invited_back)(services, guild_id)


async def _interrupt(services: Services, table_id: int, why: str) -> None:
    with suppress(Refused):
        async with services.office.host.edit(table_id) as change:
            services.dispatcher.desk(change.before).close_channel()
            lifecycle.interrupt(change, why)
