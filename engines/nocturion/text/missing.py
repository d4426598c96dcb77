"""Why choices that a player might expect are not offered, in as few lines as there are reasons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from engines.core import count, listed, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE, RESOURCES
from engines.nocturion.components.terms import PIECES, RESOURCE_NAMES, price_text
from engines.nocturion.rules import abilities, beasts, dice, flow, quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task
from engines.nocturion.text.phrases import gold_text

_GOALS = 2
"""How many of the nearest heirlooms and quests are named. The Quests tab shows what the others lack."""


def missing(state: NocturionState, seat: int, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[seat]
    if step.task in flow.BETWEEN_ACTIONS or step.task is Task.STOP:
        if step.task is Task.TURN and step.seat == seat:
            yield from _missing_actions(state, step)
        yield from _by_reason(_missing_abilities(state, seat))
        if player.exhausted:
            yield f"Exhausted: {listed(box.beasts[beast].name for beast in player.exhausted)}."
    elif step.task in (Task.PORTAL, Task.SUMMON):
        if player.hand and not beasts.replaceable(player):
            yield "Summon: your four beasts are all exhausted, so none can make way."
        else:
            yield from filter(None, (beasts.why_not_summon(state, step, beast) for beast in player.hand[:8]))
        if step.task is Task.PORTAL and not (state.beast_deck or state.beast_discards):
            yield "Search: no beast is left to draw."
    elif step.task in (Task.CHOOSE, Task.EXCHANGE):
        yield from _by_reason(
            (RESOURCE_NAMES[each], "The reserve has none.") for each in RESOURCES if not state.reserve[each]
        )
    elif step.task is Task.AFFLICT and state.cup not in (NONE, seat):
        yield f"{who(state.cup)} holds the Holy Cup."
    elif step.task is Task.CHURCH and player.curses:
        yield f"The Holy Cup: only for a player without curses, and you have {box.curses[player.curses[0]].name}."


def _by_reason(refusals: Iterable[tuple[str, str | None]]) -> Iterator[str]:
    names = defaultdict(list)
    for name, reason in refusals:
        if reason:
            names[reason].append(name)
    return (f"{listed(each)}: {reason[0].lower()}{reason[1:]}" for reason, each in names.items())


def _missing_actions(state: NocturionState, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[step.seat]
    taken = sorted({spot for face in player.dice for spot in box.spots_for[face] if state.placed[spot]})
    yield from _by_reason((box.locations[state.city[spot]].name, "Taken by a die.") for spot in taken)
    for goal in [goal for goal in quests.goals(state, step.seat) if goal.short][:_GOALS]:
        name = PIECES[goal.piece] if goal.quest == NONE else box.quests[goal.quest].name
        yield f"{name}: you lack {price_text(goal.missing)}.{gold_text(goal)}"
    if (level := len(player.heirlooms) + 1) <= len(PIECES):
        yield f"Level {level} quests: need {count(level, 'heirloom')}."
    arrows = [
        dice.why_not_nudge(state, step, m.Nudge(beast, face))
        for beast in player.active_beasts()
        for face in player.dice
    ]
    if all(arrows):
        yield from _by_reason(("Die ±1", reason) for reason in arrows[:1])


def _missing_abilities(state: NocturionState, seat: int) -> Iterator[tuple[str, str | None]]:
    """A beast that waits for a trigger is left out, since its card says so."""
    box, player = state.box, state.players[seat]
    for power in box.house_powers[player.house][len(player.heirlooms)]:
        yield box.houses[player.house].powers[power].name, abilities.why_not_use_power(state, seat, m.UsePower(power))
    for beast in player.active_beasts():
        if beast in box.any_time:
            yield box.beasts[beast].name, abilities.why_not_use_beast(state, seat, m.UseBeast(beast))
