"""Long texts and lists, a page at a time."""

from bot.ui.card import Card, page_buttons

TEXT_PAGE = 3000


def paged(card: Card, title: str, pages: list[str], page: int, verb: str, *args: object) -> Card:
    page = min(max(page, 0), len(pages) - 1)
    return card.text(f"### {title}", pages[page]).below(*page_buttons(page, len(pages), verb, *args))
