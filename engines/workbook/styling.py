"""How the cells of a workbook look, and what they offer to somebody who types."""

import io
import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import inspect
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.box import Source
from engines.workbook.guide import prompt
from engines.workbook.kinds import bare, bounds, choices, is_number, is_scalar
from engines.workbook.layout import CODE, FATE, KEEP, LISTS, NOTES, NUMBER, PARENT, REMOVE, Column, Layout, Role, Sheet

INK, GREY, NAVY, YELLOW, GREEN, RED = "1F2933", "66707A", "27415E", "FFF3C4", "DFF2DC", "FFC7C2"
MARKS = {Source.HOUSE: "House value", Source.OWNER: "Owner value"}
"""The style of a value, by its source."""
SPARE_ROWS = 12
LINE = 15
"""The height of a line of text, in points."""
_LONGEST_LIST = 250
"""Excel takes no longer drop-down list within a rule."""
_WIDEST, _NARROWEST = 40, 8
_BOLD = 1.15
"""How much wider bold letters are."""
_PROMPTS = {
    NUMBER: "Which card this is. Leave it as it is, and leave it empty for a card that you add.",
    PARENT: "The row of the other sheet that this one belongs to.",
    FATE: f"“{REMOVE}” if your box lacks this card. “{KEEP}” if no words say your card.",
}


def _style(name: str, fill: str = "", lined: bool = False, wraps: bool = True, **font: Any) -> list[NamedStyle]:
    """One for texts, which a spreadsheet must not turn into dates, and one for numbers."""
    font.setdefault("size", 11)
    font.setdefault("color", INK)
    side = Side("thin", "D5DAE0") if lined else Side()
    return [
        NamedStyle(
            name + " number" * numeric,
            Font("Calibri", **font),
            PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            Border(side, side, side, side),
            Alignment("center" if numeric else "left", "center", wrap_text=wraps, indent=0 if numeric else 1),
            "General" if numeric else "@",
        )
        for numeric in (False, True)
    ]


class Book:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.workbook = layout, Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        self.workbook.properties.creator = "Tablekeeper"
        self._lists: list[Sequence[str]] = []
        for style in (
            *_style("Sheet title", wraps=False, size=16, bold=True, color=NAVY),
            *_style("Remark", wraps=False, color=GREY),
            *_style("Words"),
            *_style("Lead", bold=True, color=NAVY),
            *_style("Column heading", NAVY, lined=True, bold=True, color="FFFFFF"),
            *_style("Example", "F1F3F5", lined=True, italic=True, color=GREY),
            *_style("Value", lined=True),
            *_style("House value", YELLOW, lined=True),
            *_style("Owner value", GREEN, lined=True),
            *_style("Fault", RED, lined=True, bold=True, color="8A1208"),
            *_style("Jump", lined=True, color="1558B0", underline="single"),
        ):
            self.workbook.add_named_style(style)

    def page(self, name: str, widths: Sequence[float] = (), colour: str | None = None) -> Worksheet:
        page: Worksheet = self.workbook.create_sheet(name)
        page.sheet_view.showGridLines = False
        page.sheet_properties.tabColor = colour
        page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
        assert page.sheet_properties.pageSetUpPr
        page.sheet_properties.pageSetUpPr.fitToPage = True
        for at, width in enumerate(widths, 1):
            page.column_dimensions[get_column_letter(at)].width = width
        return page

    def dress(
        self,
        page: Worksheet,
        sheet: Sheet,
        top: int,
        places: Mapping[Column | str, int],
        styles: Mapping[tuple[int, int], str],
        parents: Sequence[str],
    ) -> None:
        """Makes a table of the headings in row `top` and the cells below them. `styles` go by row and column."""
        filled, is_fixed = page.max_row, sheet.sizes[0] == sheet.sizes[1]
        last = filled + SPARE_ROWS * (not is_fixed)
        for column, at in places.items():
            numeric = " number" * (column == NUMBER or (isinstance(column, Column) and is_number(column.kind)))
            page.cell(top, at).style = "Column heading" + numeric
            for row in (*(row for row in range(1, top) if (row, at) in styles), *range(top + 1, last + 1)):
                cell: Any = page.cell(row, at)
                is_date = cell.is_date and cell.number_format
                cell.style = styles.get((row, at), "Value") + numeric
                cell.number_format = is_date or cell.number_format
            letter = get_column_letter(at)
            words = [KEEP] if column == FATE and is_fixed else self._words(column, parents)
            texts = [str(page.cell(row, at).value or "") for row in range(top + 1, filled + 1)]
            page.column_dimensions[letter].width = _width(column, str(page.cell(top, at).value), [*texts, *words])
            page.column_dimensions[letter].hidden = column == CODE
            if last > top and column not in (NOTES, CODE):
                rule = self._rule(column, words)
                rule.add(f"{letter}{top + 1}:{letter}{last}")
                page.add_data_validation(rule)
        for row in range(top, last + 1):
            fit_height(page, row, [at for column, at in places.items() if column != CODE])
        title = places.get(sheet.title_column or NUMBER, 0)
        page.freeze_panes = f"{get_column_letter(title + 1 if title <= 3 else 1)}{top + 1}"
        page.print_title_rows = f"{top}:{top}"

    def save(self) -> bytes:
        if self._lists:
            page = self.page(LISTS)
            page.sheet_state = "hidden"
            for at, words in enumerate(self._lists, 1):
                for row, word in enumerate(words, 1):
                    put(page, row, at, word)
        for page in self.workbook:
            for cell in (cell for row in page for cell in row if cell.data_type == "s"):
                if str(cell.value).startswith(("=", "+", "-", "@")):
                    cell.quotePrefix = True  # It also stays a text when its cell is edited.
        self.workbook.save(file := io.BytesIO())
        return file.getvalue()

    def _words(self, column: Column | str, parents: Sequence[str]) -> Sequence[str]:
        if isinstance(column, str):
            return {FATE: [REMOVE, KEEP], PARENT: parents}.get(column, [])
        if isinstance(bare(column.kind), inspect.BoolType):
            return ["yes", "no"]
        return [self.layout.words.choice(each) for each in choices(column.kind)]

    def _rule(self, column: Column | str, words: Sequence[str]) -> DataValidation:
        """It only warns, since the reader takes more spellings than a list can hold."""
        text = _PROMPTS[column] if isinstance(column, str) else prompt(self.layout, column)
        text = text if len(text) <= 255 else f"{text[:254]}…"
        rule = DataValidation(allow_blank=True, showInputMessage=True, prompt=text, errorStyle="warning", error=text)
        if words:
            rule.type, rule.formula1, rule.showErrorMessage = "list", self._list(words), True
        elif isinstance(column, Column) and is_number(column.kind) and None not in (limits := bounds(column.kind)):
            rule.type = "whole" if isinstance(bare(column.kind), inspect.IntType) else "decimal"
            rule.formula1, rule.formula2, rule.showErrorMessage = str(limits[0]), str(limits[1]), True
        return rule

    def _list(self, words: Sequence[str]) -> str:
        joined = ",".join(words)
        if len(joined) <= _LONGEST_LIST and all(word.replace(" ", "").isalnum() for word in words):
            return f'"{joined}"'
        if words not in self._lists:
            self._lists.append(words)
        letter = get_column_letter(self._lists.index(words) + 1)
        return f"'{LISTS}'!${letter}$1:${letter}${len(words)}"


def put(page: Worksheet, row: int, column: int, value: Any, style: str = "") -> Any:
    """A text stays a text, even one that starts like a formula or reads like an error."""
    cell = page.cell(row, column, value)
    if style:
        cell.style = style
    if isinstance(value, str):
        cell.data_type = "s"
    return cell


def heading(page: Worksheet, title: str, remark: str) -> None:
    put(page, 1, 1, title, "Sheet title")
    put(page, 2, 1, remark or None, "Remark")
    page.row_dimensions[1].height, page.row_dimensions[2].height = 28, 20


def jump(page: Worksheet, row: int, column: int, text: str, sheet: str, cell: str = "A1") -> None:
    link = put(page, row, column, text, "Jump")
    link.hyperlink = Hyperlink(link.coordinate, location="'{}'!{}".format(sheet.replace("'", "''"), cell))


def fit_height(page: Worksheet, row: int, columns: Sequence[int]) -> None:
    """Not every spreadsheet fits a row to its wrapped text when it opens a file."""
    widths = {at: page.column_dimensions[get_column_letter(at)].width for at in columns}
    cells = {page.cell(row, at): width for at, width in widths.items()}
    lines = (_lines(str(cell.value or ""), width / (_BOLD if cell.font.b else 1)) for cell, width in cells.items())
    page.row_dimensions[row].height = 5 + LINE * max(lines, default=1)


def _lines(text: str, width: float) -> int:
    return max(1, len(textwrap.wrap(text, math.ceil(width) - 2)))


def _width(column: Column | str, heading: str, texts: Sequence[str]) -> float:
    longest = max(map(len, texts), default=0)
    is_phrase = isinstance(column, Column) and (column.role is Role.EXTRAS or not is_scalar(column.kind))
    least = 20 if column == NOTES else 16 if is_phrase or column == FATE else _NARROWEST
    two_lines = max(len(heading) // 2 + 3, *map(len, heading.split() or [""]))
    return min(_WIDEST, max(least, longest + 4, math.ceil((two_lines + 2) * _BOLD)))
