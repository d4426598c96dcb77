"""A message under construction, in Components V2."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, Generic, TypeVar

import discord
import msgspec
from discord import ButtonStyle, SelectOption, ui

from bot.ui.controls.base import ButtonControl, InPlace, MenuControl
from bot.ui.controls.codec import write_id, write_value
from bot.ui.emojis.swap import GameEmojis, move_into_labels
from bot.ui.layout import MENU_OPTIONS, ROW_BUTTONS, batches
from bot.ui.text import clip, size
from render.kit.encoding import EXTENSION
from render.kit.picture import Picture

TEXT_LIMIT = 4000
PLAIN_LIMIT = 2000
COMPONENT_LIMIT = 40
HOUSE_COLOUR = 0x5865F2

Button = ui.Button[Any]
V = TypeVar("V")
V_co = TypeVar("V_co", covariant=True)


def button(
    label: str,
    control: ButtonControl | InPlace,
    *,
    emoji: str = "",
    style: ButtonStyle = ButtonStyle.secondary,
    on: bool = True,
) -> Button:
    return ui.Button(
        label=clip(label, 80), custom_id=write_id(control), emoji=emoji or None, style=style, disabled=not on
    )


@dataclass(frozen=True)
class Option(Generic[V_co]):
    label: str
    value: V_co
    detail: str = ""
    emoji: str = ""
    picked: bool = False


def _select_option(option: Option[object]) -> SelectOption:
    return SelectOption(
        label=clip(option.label, 100),
        value=write_value(option.value),
        description=clip(option.detail, 100) or None,
        emoji=option.emoji or None,
        default=option.picked,
    )


def file_name(picture: Picture) -> str:
    return f"{picture.key}.{EXTENSION}"


@dataclass(frozen=True)
class PlainMessage:
    """A message that notifies. It is plain text, since a phone's notification shows no text of Components V2."""

    text: str
    mentions: Sequence[int] = ()
    """The only users whom it may ping."""
    buttons: Sequence[Button] = ()
    game: str = ""
    """Whose symbols it shows if it is sent silently. A notification would spell out their codes."""
    role_id: int | None = None
    """The only role that it may ping."""

    @property
    def content(self) -> str:
        pings = [f"<@{user_id}>" for user_id in self.mentions] + [f"<@&{self.role_id}>"] * bool(self.role_id)
        return clip(" ".join((*pings, self.text)), PLAIN_LIMIT)

    @property
    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        for each in self.buttons:
            view.add_item(each)
        view.stop()
        return view


class _View(ui.LayoutView):
    def __init__(self, emojis: GameEmojis | None, bare_controls: bool) -> None:
        super().__init__(timeout=None)
        self._emojis, self._bare_controls = emojis, bare_controls

    def to_components(self) -> list[dict[str, Any]]:
        components: list[dict[str, Any]] = super().to_components()  # type: ignore[no-untyped-call]
        if self._emojis is not None:
            self._emojis.in_components(components, TEXT_LIMIT)
        if self._bare_controls:
            move_into_labels(components)
        return components


class Card:
    """Texts and controls in coloured frames, pictures between the frames, and rows of buttons below.

    With no accent there are no frames, whose padding a panel cannot spare. It holds plain emoji, and shows the
    symbols of its `game` in their place once it is sent.
    """

    def __init__(self, accent: int | None = HOUSE_COLOUR, game: str = "") -> None:
        self.game = game
        self.pictures: list[Picture] = []
        self.room = TEXT_LIMIT
        self._accent = accent
        self._items: list[ui.Item[Any]] = []
        self._components = 0

    @property
    def spare_components(self) -> int:
        return COMPONENT_LIMIT - self._components

    def text(self, *lines: str) -> "Card":
        if (content := clip("\n".join(filter(None, lines)), self.room)) and self.room > 1:
            self.room -= size(content)
            self._frame(ui.TextDisplay(content), 1)
        return self

    def picture(self, picture: Picture, alt: str) -> "Card":
        """Placed outside the frame to get the full width, and in its own gallery, since Discord crops two in one."""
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

    def menu(
        self, placeholder: str, control: MenuControl[V], options: Iterable[Option[V]], *, several: bool = False
    ) -> "Card":
        """With no options it is drawn disabled."""
        listed = [_select_option(each) for each in options][:MENU_OPTIONS]
        select: ui.Select[Any] = ui.Select(
            custom_id=write_id(control),
            placeholder=clip(placeholder, 150),
            options=listed or [SelectOption(label="Nothing", value="-")],
            min_values=0 if several else 1,
            max_values=max(1, len(listed)) if several else 1,
            disabled=not listed,
            required=False,
        )
        self._frame(ui.ActionRow(select), 2)
        return self

    def user_menu(self, placeholder: str, control: MenuControl[int], *, most: int) -> "Card":
        select: ui.UserSelect[Any] = ui.UserSelect(
            custom_id=write_id(control), placeholder=placeholder, max_values=most
        )
        self._frame(ui.ActionRow(select), 2)
        return self

    def below(self, *buttons: Button) -> "Card":
        """Most important first: those for which the message has no room are left out."""
        for row in batches(buttons, ROW_BUTTONS):
            if fitting := row[: max(0, self.spare_components - 1)]:
                self._add(ui.ActionRow(*fitting), 1 + len(fitting))
        return self

    def view(self, emojis: GameEmojis | None = None, *, bare_controls: bool = False) -> ui.LayoutView:
        """Stopped, so that discord.py keeps no reference to it: the router takes every click."""
        view = _View(emojis, bare_controls)
        for item in self._items:
            view.add_item(item)
        view.stop()
        return view

    @cached_property
    def digest(self) -> str:
        components = [item.to_component_dict() for item in self._items]
        return blake2b(msgspec.json.encode(components), digest_size=12).hexdigest()

    def _frame(self, item: ui.Item[Any], components: int) -> None:
        if self._accent is None:
            self._add(item, components)
            return
        if not self._items or not isinstance(frame := self._items[-1], ui.Container):
            self._add(frame := ui.Container(accent_colour=self._accent), 1)
        frame.add_item(item)
        self._components += components

    def _add(self, item: ui.Item[Any], components: int) -> None:
        self._items.append(item)
        self._components += components
