"""A message under construction, in Components V2."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any

import discord
import msgspec
from discord import ButtonStyle, SelectOption, ui

from bot.ui.layout import MENU_OPTIONS, ROW_BUTTONS, batches
from bot.ui.text import clip, size
from render.kit.encoding import EXTENSION
from render.kit.picture import Picture

TEXT_LIMIT = 4000
COMPONENT_LIMIT = 40
HOUSE_COLOUR = 0x5865F2

Button = ui.Button[Any]


def custom_id(verb: str, *args: object) -> str:
    """What the router reads. A verb that starts with ~ redraws the private message that it is on."""
    return ":".join((verb, *map(str, args)))


def button(
    label: str, verb: str, *args: object, emoji: str = "", style: ButtonStyle = ButtonStyle.secondary, on: bool = True
) -> Button:
    return ui.Button(
        label=clip(label, 80), custom_id=custom_id(verb, *args), emoji=emoji or None, style=style, disabled=not on
    )


def option(label: str, value: object, detail: str = "", *, emoji: str = "", picked: bool = False) -> SelectOption:
    return SelectOption(
        label=clip(label, 100),
        value=str(value),
        description=clip(detail, 100) or None,
        emoji=emoji or None,
        default=picked,
    )


def page_buttons(page: int, pages: int, verb: str, *args: object) -> list[Button]:
    """The verb's last argument is the page."""
    if pages < 2:
        return []
    return [
        button("Previous", verb, *args, page - 1, emoji="◀️", on=page > 0),
        button(f"Next ({page + 1} of {pages})", verb, *args, page + 1, emoji="▶️", on=page < pages - 1),
    ]


def file_name(picture: Picture) -> str:
    return f"{picture.key}.{EXTENSION}"


@dataclass(frozen=True)
class PlainMessage:
    """A message in plain text, for whatever notifies: a phone's notification shows no text of Components V2."""

    text: str
    mentions: Sequence[int] = ()
    """The only users whom it may ping."""
    buttons: Sequence[Button] = ()

    @property
    def content(self) -> str:
        return clip(" ".join((*(f"<@{user_id}>" for user_id in self.mentions), self.text)), 2000)

    @property
    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        for each in self.buttons:
            view.add_item(each)
        view.stop()
        return view


class Card:
    """Texts and controls in coloured frames, pictures between the frames, and rows of buttons below."""

    def __init__(self, accent: int = HOUSE_COLOUR) -> None:
        self.pictures: list[Picture] = []
        self.room = TEXT_LIMIT
        self._accent = accent
        self._items: list[ui.Item[Any]] = []
        self._components = 0

    def text(self, *parts: str) -> "Card":
        if (content := clip("\n".join(filter(None, parts)), self.room)) and self.room > 1:
            self.room -= size(content)
            self._frame(ui.TextDisplay(content), 1)
        return self

    def picture(self, picture: Picture, alt: str) -> "Card":
        """As wide as a phone allows: outside the frame's padding, and alone in its gallery, which would crop two."""
        if all(picture.key != each.key for each in self.pictures):
            self.pictures.append(picture)
            item = discord.MediaGalleryItem(f"attachment://{file_name(picture)}", description=alt)
            self._add(ui.MediaGallery(item), 1)
        return self

    def divider(self) -> "Card":
        self._frame(ui.Separator(), 1)
        return self

    def buttons(self, *buttons: Button) -> "Card":
        for row in batches(buttons, ROW_BUTTONS):
            self._frame(ui.ActionRow(*row), 1 + len(row))
        return self

    def menu(self, placeholder: str, options: Iterable[SelectOption], id_: str, *, several: bool = False) -> "Card":
        """With no options it is drawn disabled."""
        listed = list(options)[:MENU_OPTIONS]
        select: ui.Select[Any] = ui.Select(
            custom_id=id_,
            placeholder=clip(placeholder, 150),
            options=listed or [option("Nothing", "-")],
            min_values=0 if several else 1,
            max_values=max(1, len(listed)) if several else 1,
            disabled=not listed,
        )
        return self.select(select)

    def select(self, select: ui.Item[Any]) -> "Card":
        self._frame(ui.ActionRow(select), 2)
        return self

    def below(self, *buttons: Button) -> "Card":
        """Most important first: those for which the message has no room are left out."""
        for row in batches(buttons, ROW_BUTTONS):
            if fitting := row[: max(0, COMPONENT_LIMIT - self._components - 1)]:
                self._add(ui.ActionRow(*fitting), 1 + len(fitting))
        return self

    @cached_property
    def view(self) -> ui.LayoutView:
        """Stopped, so that discord.py keeps no reference to it: the router takes every click."""
        view = ui.LayoutView(timeout=None)
        for item in self._items:
            view.add_item(item)
        view.stop()
        return view

    @cached_property
    def digest(self) -> str:
        components = [item.to_component_dict() for item in self._items]
        return blake2b(msgspec.json.encode(components), digest_size=12).hexdigest()

    def _frame(self, item: ui.Item[Any], components: int) -> None:
        if not self._items or not isinstance(frame := self._items[-1], ui.Container):
            self._add(frame := ui.Container(accent_colour=self._accent), 1)
        frame.add_item(item)
        self._components += components

    def _add(self, item: ui.Item[Any], components: int) -> None:
        self._items.append(item)
        self._components += components
