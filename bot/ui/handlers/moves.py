"""Opening a panel, making moves and taking them back."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.tables import moves
from bot.tables.moves import PanelClick
from bot.ui.call import Ack, Call
from bot.ui.controls.codec import Unreadable
from bot.ui.controls.moves import GoBack, MakeMove, MoveMenu, OpenHand, ToggleMenu, TurnChoicePage, Unavailable, Undo
from bot.ui.errors import Declined
from bot.ui.lookup import table_of_panel
from bot.ui.router import handles, picked


@handles(OpenHand, Ack.LATER)
async def open_panel(call: Call, control: OpenHand) -> None:
    snapshot = await call.table(control.table)
    snapshot.seat(call.user_id)
    if not snapshot.started:
        raise Declined("This game has not started yet. Your hand comes when the host presses Start.")
    call.show_panel(snapshot)


@handles(MakeMove)
async def make_move(call: Call, control: MakeMove) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        moves.make_move(change, _click(call, control), control.scope, control.key)
    call.meter.count("moves")


@handles(MoveMenu)
async def pick_move(call: Call, menu: MoveMenu) -> None:
    await table_of_panel(call, menu.table)
    scope, key = picked(call, menu)
    async with call.host.edit(menu.table) as change:
        moves.make_move(change, _click(call, menu), scope, key)
    call.meter.count("moves")


@handles(ToggleMenu)
async def set_toggles(call: Call, menu: ToggleMenu) -> None:
    await table_of_panel(call, menu.table)
    async with call.host.edit(menu.table) as change:
        moves.set_toggles(change, _click(call, menu), set(_menu_values(call.interaction)), call.values)
    call.meter.count("moves")


@handles(TurnChoicePage)
async def turn_page(call: Call, control: TurnChoicePage) -> None:
    snapshot = await table_of_panel(call, control.table)
    snapshot.seat(call.user_id)
    call.turn_page(snapshot, control.page)


@handles(Unavailable, Ack.PRIVATE)
async def unavailable(call: Call, control: Unavailable) -> None:
    raise Unreadable


def _click(call: Call, control: MakeMove | MoveMenu | ToggleMenu | GoBack | Undo) -> PanelClick:
    return PanelClick(call.user_id, control.seat, control.epoch)


def _menu_values(interaction: discord.Interaction) -> Iterator[str]:
    """The values of the menu that was used."""
    data: Any = interaction.data
    components: list[Any] = list(interaction.message.components) if interaction.message else []
    while components:
        component = components.pop()
        components += getattr(component, "children", ())
        if isinstance(component, discord.SelectMenu) and component.custom_id == data["custom_id"]:
            yield from (each.value for each in component.options)


@handles(GoBack)
async def back(call: Call, control: GoBack) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        moves.go_back(change, _click(call, control), control.serial)


@handles(Undo)
async def undo(call: Call, control: Undo) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        await moves.undo(change, _click(call, control))
