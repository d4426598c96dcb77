"""Why choices that a player might expect are not offered."""

from collections.abc import Iterator

from engines.core import count, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE, RESOURCES
from engines.nocturion.components.terms import PIECES, RESOURCE_NAMES
from engines.nocturion.rules import abilities, beasts, dice, flow, quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task


def missing(state: NocturionState, seat: int, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[seat]
    if step.task in flow.BETWEEN_ACTIONS or step.task is Task.STOP:
        if step.task is Task.TURN and step.seat == seat:
            yield from _missing_actions(state, step)
        yield from _missing_abilities(state, seat)
    elif step.task in (Task.PORTAL, Task.SUMMON):
        yield from filter(None, (beasts.why_not_summon(state, step, beast) for beast in player.hand[:8]))
        if step.task is Task.PORTAL and not (state.beast_deck or state.beast_discards):
            yield "Search: no beast is left to draw."
    elif step.task in (Task.CHOOSE, Task.EXCHANGE):
        yield from (f"{RESOURCE_NAMES[each]}: the reserve has none." for each in RESOURCES if not state.reserve[each])
    elif step.task is Task.AFFLICT and state.cup not in (NONE, seat):
        yield f"{who(state.cup)} holds the Holy Cup."
    elif step.task is Task.CHURCH and player.curses:
        yield f"The Holy Cup: only for a player without curses, and you have {box.curses[player.curses[0]].name}."


def _missing_actions(state: NocturionState, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[step.seat]
    for spot in sorted({spot for face in player.dice for spot in box.spots_for[face] if state.placed[spot]}):
        yield f"{box.locations[state.city[spot]].name}: it has a die on it already."
    unworn = [piece for piece in range(len(PIECES)) if piece not in player.heirlooms]
    yield from filter(None, (quests.why_not_equip(state, step, m.Equip(piece)) for piece in unworn))
    face_up = [quest for quest in quests.open_quests(state, player) if quest != NONE]
    yield from filter(None, (quests.why_not_fulfil(state, step, m.Fulfil(quest)) for quest in face_up))
    if unworn:
        level = len(player.heirlooms) + 1
        yield f"Level {level} quests: need {count(level, 'heirloom')}, you have {level - 1}."
    for beast in player.active_beasts():
        reasons = [dice.why_not_nudge(state, step, m.Nudge(beast, face)) for face in player.dice]
        if reasons and all(reasons):
            yield f"{box.beasts[beast].name}'s arrow: {reasons[0]}"


def _missing_abilities(state: NocturionState, seat: int) -> Iterator[str]:
    box, player = state.box, state.players[seat]
    for power in box.house_powers[player.house][len(player.heirlooms)]:
        if reason := abilities.why_not_use_power(state, seat, m.UsePower(power)):
            yield f"{box.houses[player.house].powers[power].name}: {reason}"
    for beast in player.beasts:
        if reason := abilities.why_not_use_beast(state, seat, m.UseBeast(beast)):
            yield f"{box.beasts[beast].name}: {reason}"
