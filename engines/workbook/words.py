"""How a schema's fields and fixed words are spelled, and what they mean."""

import ast
import inspect as python
import re
import textwrap
from collections.abc import Hashable
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any, cast

from engines.core.box import Source
from engines.core.sheets import Sheets

_CAPITALS = {"vp": "VP", "id": "ID"}


class Words:
    def __init__(self, sheets: Sheets) -> None:
        self.sheets = sheets

    def field(self, cls: type, name: str) -> str:
        """As a phrase has it, perhaps with a `#` for its number."""
        return self.sheets.spellings.get(f"{cls.__name__}.{name}") or self.sheets.spellings.get(name) or spaced(name)

    def heading(self, cls: type, name: str) -> str:
        headings = self.sheets.headings
        return headings.get(f"{cls.__name__}.{name}", headings.get(name, spaced(name)))

    def title(self, cls: type) -> str:
        return self.sheets.headings.get(cls.__name__) or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__).lower()

    def summary(self, cls: type) -> str:
        """The first paragraph of a class's own docstring."""
        return _prose((vars(cls).get("__doc__") or "").split("\n\n")[0])

    def choice(self, value: object) -> str:
        if value is Source.OWNER:
            return "my box"
        if isinstance(value, Enum):
            return self.sheets.spellings.get(f"{type(value).__name__}.{value.value}") or spaced(str(value.value))
        return spaced(str(value))

    def meaning(self, cls: type, name: str) -> str:
        """Of a field, or of an enum's value."""
        given = self.sheets.meanings.get(f"{cls.__name__}.{name}")
        written = _docstrings(cast(Hashable, cls))
        if issubclass(cls, Enum):
            return given or written.get(next(each.name for each in cls if str(each.value) == name), "")
        return given or self.sheets.meanings.get(name) or written.get(name, "")


def spaced(name: str) -> str:
    return " ".join(_CAPITALS.get(word, word) for word in name.split("_"))


def singular(word: str) -> str:
    """Good enough to take "1 worker" for "1 workers"."""
    return re.sub(r"(?<=\w\w)ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<=\w[^s])s$", "", word)


@cache
def _docstrings(cls: Any) -> dict[str, str]:
    """The text below each attribute, which Python keeps only in the source."""
    try:
        definition = ast.parse(textwrap.dedent(python.getsource(cls))).body[0]
    except (OSError, TypeError):
        return {}
    found = {}
    for line, below in pairwise(getattr(definition, "body", ())):
        match line, below:
            case (
                ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]),
                ast.Expr(value=ast.Constant(value=str(text))),
            ):
                found[name] = _prose(text)
    return found


def _prose(docstring: str) -> str:
    return re.sub(r"`(\w+)`", lambda word: f"“{spaced(word[1])}”", " ".join(docstring.split()))
