"""The options that a lobby's host sets."""

from bot.tables import lobby, pings
from bot.tables.change import Change
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.setup import setup_card
from bot.ui.controls.lobby import InviteMenu, OptionsMenu, PaceMenu, RemoveMenu, SeatsMenu, ShowSetup, TimeMenu
from bot.ui.router import all_picked, handles, picked
from engines.core import listed


@handles(ShowSetup)
async def setup(call: Call, control: ShowSetup) -> None:
    snapshot = await call.table(control.table)
    lobby.require_host(snapshot, call.user_id)
    zone = (await call.store.users.get(call.user_id)).timezone
    await call.show(setup_card(snapshot, await call.formatter(snapshot), call.clock.unix_time(), zone))


@handles(OptionsMenu)
async def switches(call: Call, menu: OptionsMenu) -> None:
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_switches(change, call.user_id, all_picked(call, menu))
    await _show_again(call, change)


@handles(PaceMenu)
async def pace(call: Call, menu: PaceMenu) -> None:
    choice = picked(call, menu)
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_pace(change, call.user_id, choice.pace, choice.turn_limit)
    await _show_again(call, change)


@handles(SeatsMenu)
async def seats(call: Call, menu: SeatsMenu) -> None:
    choice = picked(call, menu)
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_seats(change, call.user_id, choice.seats, starts_itself=choice.starts_itself)
    await _show_again(call, change)


@handles(TimeMenu)
async def time(call: Call, menu: TimeMenu) -> None:
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.set_time(change, call.user_id, picked(call, menu) or None)
    await _show_again(call, change)


@handles(InviteMenu)
async def invite(call: Call, menu: InviteMenu) -> None:
    await call.table(menu.table)
    guests = call.only_people(all_picked(call, menu))
    async with call.host.edit(menu.table) as change:
        lobby.invite(change, call.user_id, guests)
    await _show_again(call, change)
    if silent := pings.invited_in_silence(change):
        names = listed(f"<@{user_id}>" for user_id in silent)
        await call.tell(f"I did not ping {names}, since invitations are limited. They can still press Join.")


@handles(RemoveMenu)
async def remove(call: Call, menu: RemoveMenu) -> None:
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        lobby.remove(change, call.user_id, picked(call, menu))
    await _show_again(call, change)


async def _show_again(call: Call, change: Change) -> None:
    """The change may have started the game, or the ready check of a table that has no host."""
    if change.started:
        await call.show(Card().text("The game has started."))
    elif not lobby.has_host(change.table):
        await call.show(Card().text("The ready check has begun. Press Ready in the lobby."))
    else:
        await setup(call, ShowSetup(change.table.id))
