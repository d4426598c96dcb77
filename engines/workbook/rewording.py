"""A game words its faults for TOML. This puts them in a workbook's words."""

import re
from collections.abc import Sequence

from msgspec import NODEFAULT

from engines.workbook.kinds import Subset
from engines.workbook.layout import Column, Layout, Sheet
from engines.workbook.words import spaced

_WORD = re.compile(r"""(?<!\w)(["'`])([^"'`]+)\1(?!\w)|\[([^\]]*)\]|\w+""")


def reworded(text: str, layout: Layout, sheet: Sheet | None, blamed: Sequence[Column] = ()) -> str:
    """A field goes by its heading if it cannot be a plain word, and a piece of a blamed phrase by its spelling."""
    columns = [column for column in (sheet.columns if sheet else ()) if not isinstance(column.kind, Subset)]
    fields = [column.path[-1] for column in columns]
    headings = {column.path[-1]: column.heading for column in columns if fields.count(column.path[-1]) == 1}
    parts = [column.path[:-1] if column in columns else column.path for column in blamed]
    pieces: dict[object, str] = {}
    for column in sheet.columns if sheet else ():
        if isinstance(kind := column.kind, Subset) and column.path in parts:
            pieces |= {field.name: layout.parser.name(kind, field) for field in kind.fields}
            beside = (each for each in columns if each.path[:-1] == column.path and each.default is not NODEFAULT)
            pieces |= {each.path[-1]: layout.words.heading(kind.cls, str(each.path[-1])) for each in beside}

    def said(found: re.Match[str]) -> str:
        word, is_quoted = found[2] or found[3] or found[0], bool(found[2] or found[3])
        if word in headings and (is_quoted or "_" in word):
            return f"“{headings[word]}”"
        plain = spaced(word) if word.islower() else word
        return f"“{pieces.get(word, plain)}”" if is_quoted or pieces.get(word, plain) != plain else plain

    return _WORD.sub(said, text)
