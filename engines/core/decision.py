"""A seat's moves as a person reads them. Any text here may hold `who(seat)`; all but labels may hold **bold**."""

from collections.abc import Iterator, Sequence
from enum import Enum

import msgspec

from engines.core.moves import Move

LABEL_LIMIT = 34
"""The characters of a button that a phone shows."""


class Tone(Enum):
    PLAIN = "plain"
    PRIMARY = "primary"
    GOOD = "good"
    DANGER = "danger"


class Layout(Enum):
    AUTO = "auto"
    """Buttons up to ten choices, menus beyond."""
    BUTTONS = "buttons"
    """Buttons in this order, at most ten. With disabled choices these make fixed slots."""
    MENU = "menu"
    """A menu, which plays the choice that is picked."""
    FIELD = "field"
    """A draft's field: a menu of at most 25 `draft` moves, of which the current value is `selected`."""
    TOGGLES = "toggles"
    """A draft's set: several may be `selected`, and each choice's `draft` move turns it on or off."""


class Choice(msgspec.Struct, frozen=True):
    move: Move | None
    """None, without `then`, shows a disabled button. Menus leave that out."""
    label: str
    """At most 34 characters, with what tells it apart first, and no emoji. Short buttons share a row."""
    detail: str = ""
    """Its cost and gain where the label lacks them, in up to 100 characters and no emoji. A menu shows it under the
    label. A button's is listed above the buttons, unless the picture shows it at its `place`."""
    emoji: str = ""
    tone: Tone = Tone.PLAIN
    selected: bool = False
    """In a draft, the field's present value. The move of a selected FIELD choice need not be legal."""
    place: str = ""
    """Where the picture shows this choice with its cost and gain, by a name that the game's painter knows."""
    tag: str = ""
    """What the picture writes at that place. The label holds it too."""
    then: "Decision | None" = None
    """In place of a move: a narrower question that this opens. The game does not change, and Back closes it."""

    @property
    def enabled(self) -> bool:
        return self.move is not None or self.then is not None


class Group(msgspec.Struct, frozen=True):
    """Choices that belong together. Each group starts a new row, of five buttons or one menu."""

    title: str
    """A menu's placeholder. Buttons show no title, so their labels must stand alone."""
    choices: tuple[Choice, ...]
    layout: Layout = Layout.AUTO
    note: str = ""
    """A short line right above the group."""


class Decision(msgspec.Struct, frozen=True):
    prompt: str
    """The question, in a line. It does not say again what the picture shows."""
    groups: tuple[Group, ...]
    """Together they offer each of `State.moves(seat)`. A page holds 24 components, where a row and each button or menu
    in it count one each. Further groups go on further pages."""
    explain: str
    """What Explain says: why this step is asked, and what hangs on it."""
    missing: tuple[str, ...] = ()
    """Why choices that one might expect are not offered: "Gate: needs 2 wood, you have 1"."""
    topics: tuple[str, ...] = ()
    """The keys of the rules topics in play here, most relevant first. A coached game gives each one's tip once."""
    warning: str = ""
    focus: str = ""
    """What the question is about, for the painter to open the right picture."""

    def shown(self) -> Iterator[Choice]:
        return (choice for group in self.groups for choice in group.choices)

    def choices(self) -> Iterator[Choice]:
        """Those on show, with each narrower question's choices in place of the one that opens it."""
        for choice in self.shown():
            yield from (choice,) if choice.then is None else choice.then.choices()

    def narrower(self) -> list["Decision"]:
        return [choice.then for choice in self.shown() if choice.then is not None]

    def questions(self) -> Iterator["Decision"]:
        """This one, and all the narrower ones within it."""
        yield self
        for each in self.narrower():
            yield from each.questions()

    def at(self, path: Sequence[int]) -> "Decision":
        """The question that these indices of `narrower` lead to, as far as they lead."""
        inner = self.narrower() if path else []
        return inner[path[0]].at(path[1:]) if inner and 0 <= path[0] < len(inner) else self

    def route(self, move: Move) -> list[Choice]:
        """The choices to take for a move, the last of which plays it. Empty if none does."""
        if direct := [choice for choice in self.shown() if choice.move == move]:
            return direct[:1]
        routes = ([choice, *rest] for choice in self.shown() if choice.then and (rest := choice.then.route(move)))
        return min(routes, key=len, default=[])

    def tags(self) -> dict[str, str]:
        return {choice.place: choice.tag for choice in self.shown() if choice.tag and choice.enabled}
