"""Opening a panel, making moves and taking them back."""

from collections.abc import Iterator
from typing import Any

import discord

from bot.tables import moves
from bot.tables.moves import PanelClick
from bot.ui.call import Ack, Call
from bot.ui.errors import Declined
from bot.ui.lookup import table_of_panel
from bot.ui.router import control, number, picked


@control("hand", Ack.LATER)
async def open_panel(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    snapshot.seat(call.user_id)
    if not snapshot.started:
        raise Declined("This game has not started yet. Your hand comes when the host presses Start.")
    call.show_panel(snapshot)


@control("move", Ack.UPDATE)
async def move(call: Call, table_id: int, seat: int, epoch: int, kind: str, rest: str) -> None:
    snapshot, claim = await table_of_panel(call, table_id), PanelClick(call.user_id, seat, epoch)
    if kind == "page":
        snapshot.seat(call.user_id)
        call.turn_page(snapshot, number(rest))
        return
    if kind == "menu":
        kind, _, rest = picked(call).partition(":")
    async with call.host.edit(table_id) as change:
        if kind == "set":
            moves.set_toggles(change, claim, set(_menu_values(call.interaction)), call.values)
        else:
            moves.make_move(change, claim, number(kind), rest)
    call.meter.count("moves")


def _menu_values(interaction: discord.Interaction) -> Iterator[str]:
    """The values of the menu that was used."""
    data: Any = interaction.data
    components: list[Any] = list(interaction.message.components) if interaction.message else []
    while components:
        component = components.pop()
        components += getattr(component, "children", ())
        if isinstance(component, discord.SelectMenu) and component.custom_id == data["custom_id"]:
            yield from (each.value for each in component.options)


@control("back", Ack.UPDATE)
async def back(call: Call, table_id: int, seat: int, epoch: int, serial: int) -> None:
    await table_of_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        moves.go_back(change, PanelClick(call.user_id, seat, epoch), serial)


@control("undo", Ack.UPDATE)
async def undo(call: Call, table_id: int, seat: int, epoch: int) -> None:
    await table_of_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        await moves.undo(change, PanelClick(call.user_id, seat, epoch))
