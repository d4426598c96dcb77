"""What is wrong with a file, and where."""

from collections.abc import Sequence

import msgspec

from engines.core.errors import ComponentError


class Fault(msgspec.Struct, frozen=True):
    """Each text is safe to show in Discord."""

    cause: str
    suggestion: str
    sheet: str = ""
    """As the game's workbook names it. Empty for a fault of the whole file, or of a TOML file."""
    cells: tuple[str, ...] = ()
    """Such as "C7". There are several if only their values together are wrong, and none if the whole sheet is."""
    entry: str = ""
    """The card and its column, or else what the game or the TOML file calls the place."""

    @property
    def place(self) -> str:
        cells = ", ".join(self.cells[:4]) + ", …" * (len(self.cells) > 4)
        where = f"{self.sheet} {cells}".strip()
        return f"{where} ({self.entry})" if where and self.entry else where or self.entry or "The file"

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}. {self.suggestion}"


def wrong(cause: str, suggestion: str) -> ComponentError:
    return ComponentError("The cell", cause, suggestion)


def fault_of(error: ComponentError) -> Fault:
    return Fault(error.cause, error.suggestion, entry=error.entry)


def error_of(faults: Sequence[Fault]) -> ComponentError:
    """For a caller that takes one error: the first fault, which says how many follow."""
    first, more = faults[0], len(faults) - 1
    tail = f" There {'is 1 more fault' if more == 1 else f'are {more} more faults'}." if more else ""
    return ComponentError(first.place, first.cause, first.suggestion + tail)


def address(row: int, column: int) -> str:
    """Both count from 1."""
    letters = ""
    while column:
        column, rest = divmod(column - 1, 26)
        letters = chr(ord("A") + rest) + letters
    return f"{letters}{row}"
