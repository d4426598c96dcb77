"""Laying out the table, and choosing Houses."""

from typing import TypeVar

from engines.core import Rng
from engines.core.rules import Action, Log, Rule
from engines.nocturion.components.box import FACE_UP_QUESTS, NONE, RESOURCES, SPOTS, SUPPLY, NocturionBox
from engines.nocturion.moves import Lead
from engines.nocturion.position import Player, Position
from engines.nocturion.rules.events import seat_event
from engines.nocturion.steps import Step, Task

P = TypeVar("P", bound=Position)


def set_up(state_type: type[P], players: int, box: NocturionBox, rng: Rng) -> P:
    first = rng.below(players)
    levels = [rng.shuffled([i for i, quest in enumerate(box.quests) if quest.level == level]) for level in (1, 2, 3)]
    # With more than ten locations of one resource, the last ones start empty.
    city, stocked, reserve = rng.shuffled(range(SPOTS)), [], [SUPPLY for _ in RESOURCES]
    for location in city:
        stocked.append(reserve[box.produces[location]] > 0)
        reserve[box.produces[location]] -= stocked[-1]
    state = state_type(
        box=box,
        serials=[1] * players,
        players=[Player() for _ in range(players)],
        steps=[Step(Task.ROUND)],
        first=first,
        opener=first,
        active=first,
        city=city,
        stocked=stocked,
        placed=[0] * SPOTS,
        placers=[NONE] * SPOTS,
        reserve=reserve,
        quests=tuple(quest for level in levels for quest in level[:FACE_UP_QUESTS]),
        quest_decks=tuple(level[FACE_UP_QUESTS:] for level in levels),
        beast_deck=rng.shuffled(range(len(box.beasts))),
        curse_deck=rng.shuffled(box.curse_deck),
        rng=rng,
    )
    state.steps += [Step(Task.LEAD, seat) for seat in reversed(state.clockwise(first))]
    return state


def _free_houses(state: Position, step: Step) -> list[Lead]:
    taken = [player.house for player in state.players]
    return [Lead(house) for house in range(len(state.box.houses)) if house not in taken]


def _lead(state: Position, step: Step, move: Lead, log: Log) -> None:
    state.players[step.seat].house = move.house
    name = state.box.houses[move.house].name
    log.append(seat_event(step.seat, f"leads House {name}", f"Leads {name}"))


def _settle_lead(state: Position, step: Step, log: Log) -> bool:
    """The last of four players gets the House that is left."""
    state.active = step.seat
    houses = _free_houses(state, step)
    if len(houses) > 1:
        return False
    _lead(state, state.steps.pop(), houses[0], log)
    return True


RULES = {Task.LEAD: Rule(offers=_free_houses, actions={Lead: Action(_lead)}, settle=_settle_lead)}
