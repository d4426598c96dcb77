"""A seat's panel: the question, the picture that goes with it, and the choices in rows."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, Move, Tone, count, listed
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.terms import RESOURCE_EMOJI, RESOURCE_NAMES, power_text, units
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task
from engines.nocturion.text import prompts
from engines.nocturion.text.labels import choice_for, face_text
from engines.nocturion.text.missing import missing
from engines.nocturion.text.phrases import clipped
from engines.nocturion.text.questions import OPTIONAL, QUESTIONS
from engines.nocturion.views import Focus

M = TypeVar("M", bound=Move)

_FOCUS = {
    **dict.fromkeys((Task.CHOOSE, Task.EXCHANGE, Task.SELL, Task.EQUIP, Task.TRIM_STASH), Focus.QUESTS),
    **dict.fromkeys((Task.LEAD, Task.CLEANSE, Task.MAKE_ROOM, Task.REACT, Task.STOP), Focus.BOARD),
    **dict.fromkeys((Task.PORTAL, Task.SUMMON, Task.SEARCH, Task.KEEP, Task.CASH_IN, Task.TRIM_HAND), Focus.BEASTS),
    **dict.fromkeys(
        (Task.STEAL, Task.CURSE, Task.AFFLICT, Task.EXHAUST, Task.REFRESH, Task.REFRESH_OR_EXHAUST), Focus.RIVALS
    ),
}
_LONG, _SHORT = 4, 6
"""The most buttons of one kind before they become a menu: those that fill a phone's row, and those that share it."""


def decision(state: NocturionState, seat: int) -> Decision | None:
    moves = state.moves(seat)
    if not moves:
        return None
    step, panel = state.steps[-1], _Panel(state, seat, moves)
    question = QUESTIONS[step.task] if step.seat == seat else OPTIONAL
    prompt = prompts.prompt(state, step, moves) if step.seat == seat else question.prompt
    own_turn = step.task is Task.TURN and step.seat == seat
    groups = panel.turn() if own_turn else panel.step()
    return Decision(
        clipped(prompt, 1200),
        _filled(groups),
        question.explain,
        tuple(missing(state, seat, step)),
        question.topics + (("abilities",) if own_turn and state.players[seat].beasts else ()),
        panel.warning() if own_turn else "",
        panel.focus(),
    )


def _filled(groups: Iterable[Group]) -> tuple[Group, ...]:
    return tuple(group for group in groups if group.choices)


def _question(prompt: str, groups: Iterable[Group], focus: Focus, warning: str = "") -> Decision:
    """A narrower one. Explain answers for the decision around it."""
    return Decision(clipped(prompt, 1200), _filled(groups), "", warning=warning, focus=focus)


def _group(title: str, choices: Sequence[Choice], most: int = _SHORT, note: str = "") -> Group:
    return Group(title, tuple(choices), Layout.MENU if len(choices) > most else Layout.AUTO, note)


def _pairs(title: str, choices: Sequence[Choice]) -> list[Group]:
    """For buttons that a phone shows two abreast, of which a row of five would leave one alone."""
    if len(choices) > _SHORT:
        return [_group(title, choices)]
    return [_group(title, choices[:4]), _group(title, choices[4:])]


def _resources(title: str, choices: Sequence[Choice]) -> list[Group]:
    """A phone shows three of these abreast."""
    return [_group(title, choices[:3]), _group(title, choices[3:])]


class _Panel:
    def __init__(self, state: NocturionState, seat: int, moves: Sequence[Move]) -> None:
        self.state, self.seat, self.moves, self.player = state, seat, moves, state.players[seat]
        self.faces = tuple(dict.fromkeys(self.player.dice))

    def focus(self) -> Focus:
        step = self.state.steps[-1]
        if step.seat != self.seat or self._of(m.Lift):
            return Focus.BOARD
        if step.task is Task.TURN and not self.faces:
            return Focus.QUESTS
        return _FOCUS.get(step.task, Focus.CITY)

    def warning(self) -> str:
        return prompts.warning(self.state, self.seat, () if self.faces[1:] else self.moves)

    def turn(self) -> list[Group]:
        """With a die in hand the picture is the city, so what it does not show is a question further in."""
        [end] = self._choices(m.EndTurn)
        if not self.faces:
            return [*self._heirlooms(), self._quests(), self._abilities(2), _group("End", [end])]
        prompt = f"You still have {count(len(self.player.dice), 'die', 'dice')}. What you do not use is lost."
        ending = Choice(None, "End turn", then=_question(prompt, [_group("End", [end])], Focus.CITY))
        if self.faces[1:]:
            dice = _group("Choose a die", [self._die(face) for face in self.faces])
            return [dice, self._abilities(1), _group("Or else", [*self._purchases(), ending])]
        places, others = self._uses_of(self.faces[0])
        return [*places, self._abilities(1), _group("Or else", [*self._purchases(), *others, ending])]

    def step(self) -> list[Group]:
        plain = self._choices(m.Accept, m.Search, m.Decline)
        if self.state.steps[-1].task is Task.REACT:
            return [_group("Use a beast", self._choices(m.UseBeast) + plain)]
        turns = self._of(m.TurnDie)
        return [
            _group("Pick a die", self._choices(m.Pick)),
            *_pairs("Choose", self._choices(m.Lead, m.Forage, m.Afflict)),
            *_resources("Choose", self._choices(m.Take, m.Give)),
            *(_group("Turn a die", self._labelled(each for each in turns if each.face == face)) for face in self.faces),
            *self._swaps(),
            *self._heirlooms(),
            _group("Summon a beast", self._summons(), _LONG),
            _group("Choose", self._choices(m.Keep, m.Discard, m.Lift, m.Steal), _LONG),
            *self._targets(),
            self._abilities(1),
            _group("Or else", plain),
        ]

    def _of(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def _labelled(self, moves: Iterable[Move]) -> list[Choice]:
        return [choice_for(self.state, self.seat, move) for move in moves]

    def _choices(self, *kinds: type[Move]) -> list[Choice]:
        return self._labelled(move for move in self.moves if isinstance(move, kinds))

    def _abilities(self, most: int) -> Group:
        choices = self._choices(m.UsePower, m.UseBeast)
        names = (choice.label.removeprefix("Discard ").partition(":")[0] for choice in choices)
        return _group(clipped(f"Use {listed(names, 'or')}", 150), choices, most)

    def _die(self, face: int) -> Choice:
        places, others = self._uses_of(face)
        warning = prompts.warning(self.state, self.seat, [move for move in self._of(m.Activate) if move.face == face])
        then = _question(prompts.placing(face), [*places, _group("Or else", others)], Focus.CITY, warning)
        detail = clipped(face_text(self.state, self.seat, face), 100)
        return Choice(None, f"Use {face}", detail, "🎲", Tone.PRIMARY, place=f"die:{face}", tag=str(face), then=then)

    def _uses_of(self, face: int) -> tuple[list[Group], list[Choice]]:
        """The locations for a die, and what else can be done with it."""
        places = self._labelled(move for move in self._of(m.Activate) if move.face == face)
        others = self._labelled([m.SaveDie(face)])
        if nudges := self._labelled(move for move in self._of(m.Nudge) if move.face == face):
            then = _question(f"**Exhaust a beast** to change your {face}.", [_group("Exhaust", nudges)], Focus.CITY)
            others.append(Choice(None, "Die ±1", then=then))
        return _pairs(f"Put your {face} on…", places), others

    def _purchases(self) -> list[Choice]:
        kinds = (("Heirloom", "💎", self._heirlooms()), ("Quest", "📜", [self._quests()]))
        prompt = "**Spend now?** It takes no die."
        return [
            Choice(None, label, emoji=emoji, tone=Tone.GOOD, then=_question(prompt, groups, Focus.QUESTS))
            for label, emoji, groups in kinds
            if _filled(groups)
        ]

    def _heirlooms(self) -> list[Group]:
        if not (choices := self._choices(m.Equip)):
            return []
        box, worn = self.state.box, len(self.player.heirlooms) + 1
        powers = [power for power in box.houses[self.player.house].powers if power.heirlooms == worn]
        gains = "".join(f" and **{power.name}** ({power_text(box, power)[:-1]})" for power in powers)
        return [_group("Equip an heirloom", choices, note=f"-# An heirloom opens level {worn} quests{gains}.")]

    def _quests(self) -> Group:
        return _group("Complete a quest", self._choices(m.Fulfil), _LONG)

    def _targets(self) -> list[Group]:
        """What helps the player comes first. Helping a rival is legal, so it stays within reach."""
        refresh, exhaust = self._choices(m.Refresh), self._choices(m.Exhaust)
        unwise = [each for each in refresh + exhaust if each.tone is not Tone.PRIMARY]
        title = "Other beasts" if refresh and exhaust else "Refresh a rival's" if refresh else "Exhaust your own"
        return [
            _group("Refresh your beast", [each for each in refresh if each.tone is Tone.PRIMARY], 2 if exhaust else 4),
            _group("Exhaust a rival's beast", [each for each in exhaust if each.tone is Tone.PRIMARY], 3),
            _group(title, unwise, 1),
        ]

    def _swaps(self) -> list[Group]:
        swaps, choices = self._of(m.Swap), []
        for give in dict.fromkeys(swap.give for swap in swaps):
            takes = _pairs("Take", self._labelled(swap for swap in swaps if swap.give == give))
            then = _question(f"**Give {units(1, give)}** for what?", takes, Focus.QUESTS)
            choices.append(Choice(None, RESOURCE_NAMES[give], emoji=RESOURCE_EMOJI[give], tone=Tone.PRIMARY, then=then))
        return _resources("Give", choices)

    def _summons(self) -> list[Choice]:
        """With a full board, the beast to replace is a second question."""
        summons, choices = self._of(m.Summon), []
        for beast in dict.fromkeys(move.beast for move in summons):
            [choice] = self._labelled([m.Summon(beast)])
            if swaps := self._labelled(move for move in summons if move.beast == beast and move.replacing != NONE):
                prompt = f"Your board is full. Which beast makes way for **{self.state.box.beasts[beast].name}**?"
                choice = replace(choice, move=None, then=_question(prompt, [_group("Replace", swaps)], Focus.BEASTS))
            choices.append(choice)
        return choices
