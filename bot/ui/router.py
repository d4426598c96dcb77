"""One router takes every click, in DMs and across restarts alike, and gives its control to the handler."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import discord

from bot.ui.call import Ack, Call, answer
from bot.ui.controls.base import Control, InPlace, MenuControl, PrivateView
from bot.ui.controls.codec import Unreadable, read_id, read_value

C = TypeVar("C", bound=Control)
V = TypeVar("V")
Handler = Callable[[Call, C], Awaitable[None]]


@dataclass(frozen=True)
class Route:
    handler: Handler[Any]
    ack: Ack


ROUTES: dict[type[Control], Route] = {}


def handles(kind: type[C], ack: Ack | None = None) -> Callable[[Handler[C]], Handler[C]]:
    """Register a control's handler. By default a `PrivateView` opens a message, and any other redraws its own."""

    def register(handler: Handler[C]) -> Handler[C]:
        if kind in ROUTES:
            raise ValueError(f"{kind.__name__} has a handler already.")
        ROUTES[kind] = Route(handler, ack or (Ack.PRIVATE if issubclass(kind, PrivateView) else Ack.UPDATE))
        return handler

    return register


def all_picked(call: Call, menu: MenuControl[V]) -> list[V]:
    return [read_value(menu, text) for text in call.values]


def picked(call: Call, menu: MenuControl[V]) -> V:
    if len(call.values) != 1:
        raise Unreadable
    return read_value(menu, call.values[0])


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data or {})
    try:
        control = read_id(
            data.get("custom_id", ""), menu=data.get("component_type") != discord.ComponentType.button.value
        )
    except Unreadable:
        await answer(interaction, _refuse)
        return
    if isinstance(control, InPlace):
        await answer(interaction, ROUTES[type(control.view)].handler, control.view, ack=Ack.UPDATE)
    else:
        found = ROUTES[type(control)]
        await answer(interaction, found.handler, control, ack=found.ack)


async def _refuse(_: Call) -> None:
    raise Unreadable
