"""Taking a seat, voting, and resuming a stopped game."""

from bot.store.records import Status
from bot.tables import admission, lifecycle, seats, votes
from bot.ui.call import Ack, Call
from bot.ui.errors import Declined
from bot.ui.lookup import table_of_panel
from bot.ui.router import control
from engines.core import who


@control("return", Ack.UPDATE)
async def take_back(call: Call, table_id: int) -> None:
    snapshot = await table_of_panel(call, table_id)
    if snapshot.table.guild_id is not None:
        await admission.admit_player(call.store, snapshot.table.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        seats.take_back(change, call.user_id)


@control("sit", Ack.PRIVATE)
async def sit(call: Call, table_id: int) -> None:
    await call.table(table_id)
    await admission.admit_player(call.store, call.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        seats.take_open_seat(change, call.person)
    call.show_panel(change.result())


@control("vote", Ack.UPDATE)
async def vote(call: Call, table_id: int, number: int, yes: int) -> None:
    await table_of_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        votes.cast(change, call.user_id, number, bool(yes))
    await call.tell(f"You voted {'yes' if yes else 'no'}.")


@control("resume", Ack.UPDATE)
async def resume(call: Call, table_id: int) -> None:
    await table_of_panel(call, table_id)
    await _resume(call, table_id, here=False)


@control("wake", Ack.PRIVATE)
async def wake(call: Call, table_id: int, here: int) -> None:
    await _resume(call, table_id, here=bool(here))
    await call.tell("The game goes on.")


async def _resume(call: Call, table_id: int, *, here: bool) -> None:
    table = (await call.table(table_id)).table
    if table.guild_id is not None:
        await admission.admit_player(call.store, table.guild_id, call.user_id, table_id)
        if here or call.channel_id == table.channel_id:
            if call.guild_id != table.guild_id or (here and table.status is not Status.ASLEEP):
                raise Declined("Only a sleeping game can be resumed elsewhere, and only on its own server.")
            call.require_permissions()
        if here:
            await admission.admit_table(call.store, table.guild_id, table.game, call.channel_id, call.thread_parent)
        elif table.status is Status.ASLEEP:
            if await call.store.tables.in_channel(table.channel_id or 0):
                raise Declined(
                    "Its channel has another table now. Use `/games` in a free channel, and press Resume here."
                )
            await admission.require_room(call.store, table.guild_id)
    async with call.host.edit(table_id) as change:
        index, _ = change.seat(call.user_id)
        change.touch(index)
        if here and call.channel_id != table.channel_id:
            lifecycle.move(change, call.channel_id)
        lifecycle.resume(change, who(index))
