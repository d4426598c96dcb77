"""The options that a lobby's host sets."""

from bot.store.records import Pace
from bot.tables import lobby
from bot.ui.call import Ack, Call
from bot.ui.cards.lobby import setup_card
from bot.ui.router import Unreadable, control, number, picked


@control("setup", Ack.PRIVATE)
async def setup(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    lobby.require_host(snapshot, call.user_id)
    await call.show(setup_card(snapshot, await call.formatter(snapshot)))


@control("~switches", Ack.UPDATE)
async def switches(call: Call, table_id: int) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        lobby.set_switches(change, call.user_id, call.values)
    await setup(call, table_id)


@control("~pace", Ack.UPDATE)
async def pace(call: Call, table_id: int) -> None:
    name, _, limit = picked(call).partition(":")
    if name not in set(Pace):
        raise Unreadable
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        lobby.set_pace(change, call.user_id, Pace(name), number(limit))
    await setup(call, table_id)


@control("~invite", Ack.UPDATE)
async def invite(call: Call, table_id: int) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        lobby.invite(change, call.user_id, map(number, call.values))
    await setup(call, table_id)


@control("~remove", Ack.UPDATE)
async def remove(call: Call, table_id: int) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        lobby.remove(change, call.user_id, picked(call))
    await setup(call, table_id)
