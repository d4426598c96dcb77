"""Lays a decision out as pages of rows within Discord's limits, with every move reachable."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from typing import TypeVar

from engines.core import Choice, Decision, Group, Layout

T = TypeVar("T")

ROW_BUTTONS = 5
MOST_BUTTONS = 10
MENU_OPTIONS = 25
PAGE_COMPONENTS = 24
"""Of a message's 40. The rest are the panel's texts, picture, tabs and own buttons."""


@dataclass(frozen=True)
class Row:
    layout: Layout
    """Never AUTO."""
    title: str
    choices: tuple[Choice, ...]
    note: str = ""

    @property
    def components(self) -> int:
        return 1 + bool(self.note) + (len(self.choices) if self.layout is Layout.BUTTONS else 1)


def pages(decision: Decision) -> list[list[Row]]:
    laid_out: list[list[Row]] = [[]]
    for group in decision.groups:
        for number, row in enumerate(_rows(group)):
            row = row if number else replace(row, note=group.note)
            if sum(each.components for each in laid_out[-1]) + row.components > PAGE_COMPONENTS:
                laid_out.append([])
            laid_out[-1].append(row)
    return laid_out


def batches(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def nearest_index(index: int, items: Sized) -> int:
    """An old control may name a page or a step that no longer exists."""
    return min(max(index, 0), len(items) - 1)


def _rows(group: Group) -> Iterator[Row]:
    may_be_buttons = group.layout in (Layout.AUTO, Layout.BUTTONS)
    if may_be_buttons and len(group.choices) <= MOST_BUTTONS:
        yield from (Row(Layout.BUTTONS, group.title, row) for row in batches(group.choices, ROW_BUTTONS))
        return
    menus = batches([choice for choice in group.choices if choice.enabled], MENU_OPTIONS)
    if group.choices and not menus:
        menus = [()]  # Drawn disabled, to keep its slot.
    for number, menu in enumerate(menus, 1):
        title = group.title if len(menus) == 1 else f"{group.title} ({number} of {len(menus)})"
        yield Row(Layout.MENU if may_be_buttons else group.layout, title, menu)
