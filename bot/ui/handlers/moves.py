"""Opening a panel, making moves and taking them back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import discord

from bot.tables import moves
from bot.tables.moves import PanelClick
from bot.ui.call import Ack, Call
from bot.ui.controls.codec import Unreadable
from bot.ui.controls.moves import (
    CloseQuestion,
    GoBack,
    MakeMove,
    MoveMenu,
    OpenHand,
    OpenTab,
    ScopedMove,
    ToggleMenu,
    TurnChoicePage,
    Unavailable,
    Undo,
    question_path,
)
from bot.ui.errors import Declined
from bot.ui.lookup import table_of_panel
from bot.ui.open_panels import OpenPanel
from bot.ui.router import handles, picked


@handles(OpenHand, Ack.LATER)
async def open_panel(call: Call, control: OpenHand) -> None:
    snapshot = await call.table(control.table)
    snapshot.seat(call.user_id)
    if not (snapshot.started or snapshot.table.private):
        raise Declined("This game has not started yet. Your hand comes when the host presses Start.")
    call.show_panel(snapshot)


@handles(MakeMove)
async def make_move(call: Call, control: MakeMove) -> None:
    await _choose(call, control, ScopedMove(control.scope, control.key))


@handles(MoveMenu)
async def pick_move(call: Call, menu: MoveMenu) -> None:
    await _choose(call, menu, picked(call, menu))


async def _choose(call: Call, control: MakeMove | MoveMenu, choice: ScopedMove) -> None:
    snapshot = await table_of_panel(call, control.table)
    if (path := question_path(choice.key)) is not None:
        moves.require_current(snapshot, _click(call, control), choice.scope)
        call.open_on_panel(snapshot, lambda _: OpenPanel(path))
        return
    async with call.host.edit(control.table) as change:
        moves.make_move(change, _click(call, control), choice.scope, choice.key)
    call.meter.count("moves")


@handles(ToggleMenu)
async def set_toggles(call: Call, menu: ToggleMenu) -> None:
    await table_of_panel(call, menu.table)
    async with call.host.edit(menu.table) as change:
        moves.set_toggles(change, _click(call, menu), set(_menu_values(call.interaction)), call.values)
    call.meter.count("moves")


@handles(TurnChoicePage)
async def turn_page(call: Call, control: TurnChoicePage) -> None:
    await _open(call, control.table, lambda panel: replace(panel, page=control.page))


@handles(OpenTab)
async def open_tab(call: Call, control: OpenTab) -> None:
    await _open(call, control.table, lambda panel: replace(panel, tab=control.tab, part=control.part))


@handles(CloseQuestion)
async def close_question(call: Call, control: CloseQuestion) -> None:
    await _open(call, control.table, lambda panel: OpenPanel(panel.path[:-1]))


async def _open(call: Call, table_id: int, to: Callable[[OpenPanel], OpenPanel]) -> None:
    snapshot = await table_of_panel(call, table_id)
    snapshot.seat(call.user_id)
    call.open_on_panel(snapshot, to)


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
        await moves.undo_move(change, _click(call, control))
