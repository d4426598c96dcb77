"""Writes the two sheets that hold no components: the instructions and the phrases."""

from collections import Counter
from collections.abc import Mapping

from engines.core.box import Source
from engines.core.phrases import listed
from engines.workbook.guide import STEPS, sections
from engines.workbook.layout import (
    PHRASES,
    START,
    Sheet,
)
from engines.workbook.styling import MARKS, NAVY, Book, fit_height, heading, jump, put


def write_start(book: Book, title: str, sources: Mapping[Sheet, Counter[Source | None]]) -> None:
    page = book.page(START, (30, 11, 11, 11, 70), NAVY)
    heading(page, f"{title}: enter your own box", "An evening with the cards beside you makes this the printed game.")
    for row, (lead, text) in enumerate(STEPS, 4):
        put(page, row, 1, lead, "Lead")
        put(page, row, 2, text, "Words")
        page.merge_cells(f"B{row}:E{row}")
        page.row_dimensions[row].height = 22
    top = len(STEPS) + 5
    for at, text in enumerate(("Sheet", "Rows", "Ours", "Your box") if sources else (), 1):
        put(page, top, at, text, "Column heading" + " number" * (at > 1))
    page.row_dimensions[top].height = 20
    for row, (sheet, counted) in enumerate(sources.items(), top + 1):
        jump(page, row, 1, sheet.name, sheet.name)
        put(page, row, 2, counted.total(), "Value number")
        for at, source in enumerate(MARKS, 3):
            put(page, row, at, counted[source] or None, f"{MARKS[source] if counted[source] else 'Value'} number")
        page.row_dimensions[row].height = 18


def write_phrases(book: Book) -> None:
    page = book.page(PHRASES, (32, 100), NAVY)
    heading(page, PHRASES, "Join the pieces of a phrase with commas. Their order, capitals and plurals do not matter.")
    row = 3
    for section in sections(book.layout):
        used = section.used_in
        where = f"Used on {listed([*used[:3], *['others'] * (len(used) > 3)])}. {section.summary}".strip()
        for line, styles in (
            ((section.title, where), ("Column heading",) * 2),
            *((line, ("Value",) * 2) for line in section.lines),
        ):
            row += 1
            for at, (text, style) in enumerate(zip(line, styles, strict=True), 1):
                put(page, row, at, text, style)
            fit_height(page, row, (1, 2))
        row += 1
