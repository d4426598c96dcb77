"""The one shape that a panel has from the deal to the last sand, so that no control moves under a thumb.

A button is as wide as its label, so the labels never change. Whatever does change is in a menu, which always fills its
row, or in a fixed number of lines that do not wrap.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, Move, Tone, count
from engines.nodwick.moves import CallTime, Flip, Heal, Pass
from engines.nodwick.position import SLOT_LETTERS
from engines.nodwick.text import short_lines
from engines.nodwick.text.labels import heal_choice, heal_text
from engines.nodwick.text.panel import Panel

MENU_LIMIT = 25
NO_TAKES = tuple(Choice(None, f"Take {letter}") for letter in SLOT_LETTERS)
NO_SEND = Choice(None, "Send")


class Slots(NamedTuple):
    """What one step of play puts into the frame."""

    prompt: str
    lines: Sequence[str]
    """One for each Take button."""
    menus: Sequence[Group]
    """Three."""
    takes: Sequence[Choice] = NO_TAKES
    send: Choice = NO_SEND


def menu(title: str, choices: Sequence[Choice] = (), layout: Layout = Layout.MENU) -> Group:
    """Without choices it is drawn disabled."""
    return Group(title, tuple(choices), layout) if choices else Group(title, (Choice(None, title),), Layout.MENU)


def framed(panel: Panel, slots: Slots, explain: str, missing: Sequence[str], topics: Sequence[str]) -> Decision:
    hourglass = _hourglass_row(panel)

    def decision(prompt: str, heal: Choice, menus: Sequence[Group]) -> Decision:
        acts = Group("Heal or take", (heal, *slots.takes), Layout.BUTTONS, "\n".join(slots.lines))
        groups = hourglass, acts, *menus, Group("Send", (slots.send,), Layout.BUTTONS)
        return Decision(prompt, groups, explain, tuple(missing), tuple(topics))

    def narrower(prompt: str, index: int, group: Group) -> Decision:
        menus = [menu(each.title) for each in slots.menus]
        menus[index] = folded(index, group)
        return decision(prompt, Choice(None, "Heal"), menus)

    def folded(index: int, group: Group) -> Group:
        """A full menu leads on to the rest in the same place, where a second page would move everything."""
        if len(group.choices) <= MENU_LIMIT:
            return group
        first, rest = group.choices[: MENU_LIMIT - 1], group.choices[MENU_LIMIT - 1 :]
        more = narrower("Open the menu again for the rest.", index, menu(f"{count(len(rest), 'more choice')}…", rest))
        return replace(group, choices=(*first, Choice(None, "More choices…", then=more)))

    heal = Choice(None, "Heal")
    if len(panel.heals) == 1:
        heal = _only_heal(panel, panel.heals[0])
    elif panel.heals:
        which = menu("Heal which part…", [heal_choice(panel, move) for move in panel.heals])
        heal = Choice(None, "Heal", tone=Tone.GOOD, then=narrower("Pick the part in the menu.", 0, which))
    return decision(slots.prompt, heal, [folded(index, group) for index, group in enumerate(slots.menus)])


def _only_heal(panel: Panel, move: Heal) -> Choice:
    return Choice(move, "Heal", heal_text(panel, move), tone=Tone.GOOD, place=f"part {move.part}", tag="Heal")


def _hourglass_row(panel: Panel) -> Group:
    """Time stays lit even when it is too early, since its lighting up would tell everyone that the sand is out."""
    view, receipt = panel.view, panel.view.glass.receipt

    def if_legal(move: Move) -> Move | None:
        return move if move in panel.legal else None

    passing = if_legal(Pass(receipt))
    choices = (
        Choice(passing, "Pass", emoji="⏳", tone=Tone.PRIMARY if passing else Tone.PLAIN),
        Choice(if_legal(Flip(receipt)), "Flip", emoji="🔄"),
        Choice(CallTime(receipt) if view.ends_at is None and not view.unready else None, "Time!", emoji="⏰"),
    )
    return Group("Hourglass", choices, Layout.BUTTONS, short_lines.glass(view))
