"""Taking a seat, voting, and resuming a stopped game."""

from bot.store.records import Status
from bot.tables import admission, lifecycle, seats, substitutes, votes
from bot.ui.call import Ack, Call
from bot.ui.controls.seats import CastVote, Resume, TakeOpenSeat, TakeSeatBack, TakeWin, Wake
from bot.ui.errors import Declined
from bot.ui.lookup import table_of_panel
from bot.ui.router import handles
from engines.core import who


@handles(TakeSeatBack)
async def take_back(call: Call, control: TakeSeatBack) -> None:
    snapshot = await table_of_panel(call, control.table)
    if snapshot.table.guild_id is not None:
        await admission.admit_player(call.store, snapshot.table.guild_id, call.user_id, control.table)
    async with call.host.edit(control.table) as change:
        seats.take_back(change, call.user_id)


@handles(TakeOpenSeat, Ack.PRIVATE)
async def sit(call: Call, control: TakeOpenSeat) -> None:
    await call.table(control.table)
    await admission.admit_player(call.store, call.guild_id, call.user_id, control.table)
    async with call.host.edit(control.table) as change:
        await admission.require_unblocked(call.store, change.table, call.user_id)
        substitutes.take_open_seat(change, call.person)
    call.show_panel(change.result())


@handles(CastVote)
async def vote(call: Call, control: CastVote) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        votes.cast(change, call.user_id, control.vote, control.yes)
    await call.tell(f"You voted {'yes' if control.yes else 'no'}.")


@handles(TakeWin)
async def take_win(call: Call, control: TakeWin) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        lifecycle.take_win(change, call.user_id)


@handles(Resume)
async def resume(call: Call, control: Resume) -> None:
    await table_of_panel(call, control.table)
    await _resume(call, control.table, here=False)


@handles(Wake, Ack.PRIVATE)
async def wake(call: Call, control: Wake) -> None:
    await _resume(call, control.table, here=control.here)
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
