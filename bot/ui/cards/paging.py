"""Long texts and lists, a page at a time."""

from collections.abc import Callable, Iterable, Sequence

from bot.ui.card import Button, Card, button
from bot.ui.controls.base import ButtonControl, InPlace
from bot.ui.layout import nearest_index
from bot.ui.text import paginate

_PAGE_LENGTH = 3000

PageControl = Callable[[int], ButtonControl | InPlace]
"""Gives the control that shows a page."""


def page_buttons(page: int, pages: int, turn_to: PageControl) -> list[Button]:
    if pages < 2:
        return []
    return [
        button("Previous", turn_to(page - 1), emoji="◀️", on=page > 0),
        button(f"Next ({page + 1} of {pages})", turn_to(page + 1), emoji="▶️", on=page < pages - 1),
    ]


def add_page(card: Card, title: str, pages: Sequence[str], page: int, turn_to: PageControl) -> Card:
    page = nearest_index(page, pages)
    return card.text(f"### {title}", pages[page]).below(*page_buttons(page, len(pages), turn_to))


def text_pages(text: str) -> list[str]:
    return paginate(text.splitlines(), _PAGE_LENGTH)


def board_start(lines: Iterable[str], room: int) -> tuple[str, str]:
    """What fits of a board in words, and where to find the rest."""
    first, *rest = paginate(lines, room)
    return first, "The rest is under Text board." if rest else ""
