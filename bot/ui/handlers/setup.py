"""The options that a lobby's host sets."""

from bot.tables import lobby, pings
from bot.ui.call import Call
from bot.ui.cards.lobby import setup_card
from bot.ui.controls.lobby import InviteMenu, OptionsMenu, PaceMenu, RemoveMenu, ShowSetup
from bot.ui.router import all_picked, handles, picked
from engines.core import listed


@handles(ShowSetup)
async def setup(call: Call, control: ShowSetup) -> None:
    snapshot = await call.table(control.table)
    lobby.require_host(snapshot, call.user_id)
    await call.show(setup_card(snapshot, await call.formatter(snapshot)))


@handles(OptionsMenu)
async def switches(call: Call, menu: OptionsMenu) -> None:
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_switches(change, call.user_id, all_picked(call, menu))
    await setup(call, ShowSetup(menu.table))


@handles(PaceMenu)
async def pace(call: Call, menu: PaceMenu) -> None:
    choice = picked(call, menu)
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_pace(change, call.user_id, choice.pace, choice.turn_limit)
    await setup(call, ShowSetup(menu.table))


@handles(InviteMenu)
async def invite(call: Call, menu: InviteMenu) -> None:
    await call.table(menu.table)
    guests = call.only_people(all_picked(call, menu))
    async with call.host.edit(menu.table) as change:
        lobby.invite(change, call.user_id, guests)
    await setup(call, ShowSetup(menu.table))
    if silent := pings.invited_in_silence(change):
        names = listed(f"<@{user_id}>" for user_id in silent)
        await call.tell(f"I did not ping {names}, since invitations are limited. They can still press Join.")


@handles(RemoveMenu)
async def remove(call: Call, menu: RemoveMenu) -> None:
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.remove(change, call.user_id, picked(call, menu))
    await setup(call, ShowSetup(menu.table))
