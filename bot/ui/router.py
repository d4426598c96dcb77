"""One router takes every click, in DMs and across restarts alike. A custom id is a verb and its arguments."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import discord

from bot.ui.call import Ack, Call, answer
from bot.ui.errors import Declined

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_LARGEST = 2**63 - 1


class Unreadable(Declined):
    def __init__(self) -> None:
        super().__init__("I cannot read that control, so nothing changed. Open a fresh panel with `/hand`.")


@dataclass(frozen=True)
class _Route:
    handler: Handler
    ack: Ack
    kinds: tuple[Callable[[str], Any], ...]


_ROUTES: dict[str, _Route] = {}


def control(verb: str, ack: Ack) -> Callable[[H], H]:
    """Route a verb to a handler, whose annotations (`int`, `str` or an enum) convert the arguments.

    The last argument takes the rest of the id. A handler that opens a private message also gets the verb with a
    leading ~, to redraw that message in place.
    """

    def register(handler: H) -> H:
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        kinds = tuple(
            number if each.annotation is int else each.annotation for each in parameters if each.default is each.empty
        )
        _ROUTES[verb] = _Route(handler, ack, kinds)
        if ack is Ack.PRIVATE:
            _ROUTES[f"~{verb}"] = _Route(handler, Ack.UPDATE, kinds)
        return handler

    return register


def number(text: str) -> int:
    try:
        value = int(text)
    except ValueError:
        raise Unreadable from None
    if abs(value) > _LARGEST:
        raise Unreadable
    return value


def picked(call: Call) -> str:
    if len(call.values) != 1:
        raise Unreadable
    return call.values[0]


async def route(interaction: discord.Interaction) -> None:
    verb, _, rest = cast(dict[str, str], interaction.data or {}).get("custom_id", "").partition(":")
    found = _ROUTES.get(verb)
    await answer(interaction, _dispatch, found, rest, ack=found.ack if found else Ack.PRIVATE)


async def _dispatch(call: Call, found: _Route | None, rest: str) -> None:
    if found is None:
        raise Unreadable
    texts = rest.split(":", len(found.kinds) - 1) if found.kinds else []
    try:
        args = [kind(text) for kind, text in zip(found.kinds, texts, strict=True)]
    except ValueError:
        raise Unreadable from None
    await found.handler(call, *args)
