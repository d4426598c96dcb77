"""What is in the box. A server may replace any of it with a file of its own."""

from typing import Annotated

from tablekeeper import Box, ComponentError, Count, Meta, Name, Part, Source

PLAYERS = range(2, 5)
HAND = 3


class Ferry(Part, frozen=True):
    name: Name
    line: Annotated[int, Meta(ge=7, le=14)]
    bonus: Count
    source: Source


class Crates(Part, frozen=True):
    weight: Annotated[int, Meta(ge=1, le=6)]
    copies: Count
    source: Source


class Parts(Part, frozen=True):
    rounds: Annotated[int, Meta(ge=2, le=20)]
    fine: Count
    ferries: Annotated[tuple[Ferry, ...], Meta(min_length=1, max_length=3)]
    crates: Annotated[tuple[Crates, ...], Meta(max_length=6)]


class PlimsollBox(Box[Parts]):
    schema = Parts

    def prepare(self) -> None:
        self.ferries = self.parts.ferries
        self.weights = sorted(kind.weight for kind in self.parts.crates for _ in range(kind.copies))
        if len({ferry.name for ferry in self.ferries}) < len(self.ferries):
            raise ComponentError("ferries", "two have the same name", "Rename one.")
        if len(self.weights) < (needed := PLAYERS[-1] * (self.parts.rounds + HAND)):
            raise ComponentError("crates", f"a full table draws {needed}", "Add copies, or play fewer rounds.")
