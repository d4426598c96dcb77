"""A position as the numbers that the expert's model weighs."""

from functools import lru_cache
from operator import add

from engines.core import Sketch
from engines.nehemiah.components.schema import LAST_ROW, ROUNDS, ROWS, Power
from engines.nehemiah.computer.prospects import Prospects
from engines.nehemiah.computer.values import area_outlook
from engines.nehemiah.position import EXHAUSTED, Position
from engines.nehemiah.rules import actions, leaders, scoring
from engines.nehemiah.steps import Task

_HELD = tuple(power for power in Power if power not in (Power.BENEFACTOR, Power.GATEKEEPER, Power.PRIEST))
_LASTING = (Power.FORESTER, Power.TREASURER)
_BEFORE_ACTION = (Task.TURN, Task.BEGIN_TURN)
_LAST_TURNS = 0.7
"""As long as this many clears."""

_DUELLING = (
    "outlook in the areas",
    "wood up to 5",
    "gold up to 4",
    "standing workers",
    "their cards",
    "last cards held",
    "fees to come from empty cards",
    "workers that lie in a column far from its clear",
    "no spare worker",
    "the best free card, by how soon the seat moves",
    "how soon the seat moves",
)
"""These weigh otherwise beside one rival and the neutrals."""

FEATURES = (
    "outlook in the areas",
    *(
        f"{measure}, {when}"
        for measure in ("majorities", "leads of up to 2 cubes", "leads of up to 4 cubes", "last places")
        for when in ("by how near the scoring is", "for this round", "by the rounds after it", "in the last turns")
    ),
    "points",
    "cubes",
    "an almost empty supply",
    "goods as sold",
    "goods as sold, with no turn left",
    "goods that will be left over, with no turn left",
    "a first wood",
    "a second wood",
    "wood up to 5",
    "wood for the next gates",
    "a first gold",
    "a second gold",
    "gold up to 4",
    "gold up to 7",
    "standing workers",
    "their cards",
    "their cards that are out of reach",
    "the cards above them that are ready",
    "the cards above them that are not",
    "the best activation",
    "the best activation, on the move",
    "activations that a rival can clear",
    "activations that a rival can clear, on the move",
    "activations that a rival will soon be able to clear",
    "last cards held",
    "fees to come from standing rivals",
    "fees to come from empty cards",
    "workers that lie in a column far from its clear",
    "no spare worker",
    "one spare worker at most",
    "the best free card, by how soon the seat moves",
    "how soon the seat moves",
    "turns left at the end",
    "the best activation, in the last turns",
    "the action under way",
    *(f"{name}, with two players" for name in _DUELLING),
    "workers set aside",
    "workers short of five, squared",
    "columns for the Overseer",
    *(f"the {power.title()}" for power in _HELD),
)
_DUELLING_AT = [FEATURES.index(name) for name in _DUELLING]


def sketch(state: Position) -> Sketch:
    seats = [Prospects(state, seat) for seat in range(len(state.players))]
    clears, later_rounds = seats[0].clears, seats[0].later_rounds
    areas = [_area(state.influence(area), table, clears, later_rounds) for area, table in enumerate(state.tables())]
    free = state.free_slots()
    begun = state.turn_begun and not state.on_offer and all(step.task not in _BEFORE_ACTION for step in state.steps)
    rows = []
    for view, wall, temple, guard in zip(seats, *areas, strict=True):
        player, wait = view.player, (view.seat - state.active - begun) % len(seats)
        turns = 99 if state.turns_left is None else (state.turns_left - begun - wait + len(seats)) // len(seats)
        row = [
            *map(add, map(add, wall, temple), guard),
            sum(player.points) + sum(player.gates),
            sum(player.cubes),
            max(0, 3 - player.supply),
            *_goods(view, turns),
            *_workers(view, free, wait, turns),
            _under_way(view),
        ]
        row += [row[index] for index in _DUELLING_AT] if len(seats) == 2 else [0.0] * len(_DUELLING)
        rows.append([*row, *_leaders(view, turns)])
    return Sketch(_progress(state), rows)


def _progress(state: Position) -> float:
    """By the columns that were cleared, and then by the last turns."""
    count = len(state.players)
    whole = sum(len(deck) // ROWS for deck in state.box.decks[count]) - len(state.cards) // ROWS + 1 + _LAST_TURNS
    if state.turns_left is not None:
        return 1 - _LAST_TURNS * state.turns_left / (2 * count) / whole
    return max(0.0, 1 - (sum(len(deck) // ROWS for deck in state.decks) + 1 + _LAST_TURNS) / whole)


@lru_cache(maxsize=1 << 11)
def _area(cubes: tuple[int, ...], table: tuple[int, ...], clears: int, later_rounds: int) -> list[list[float]]:
    """By seat. A lead is counted over each rival, in the points between two places."""
    step = (table[0] - table[-1]) / (len(table) - 1)
    outlooks, awards = area_outlook(cubes, table, clears, later_rounds), scoring.awards(cubes, table)
    times = 1 / (1 + clears), 1, later_rounds, not clears
    rows = []
    for mine, outlook, award in zip(cubes, outlooks, awards, strict=True):
        leads = [step * sum(max(-most, min(most, mine - other)) for other in cubes) for most in (2, 4)]
        rows.append([outlook, *(each * time for each in (award, *leads, table[-1] * bool(mine)) for time in times)])
    return rows


def _goods(view: Prospects, turns: int) -> tuple[float, ...]:
    state, wood, gold = view.state, view.player.wood, view.player.gold
    exact, sold = wood / scoring.WOOD_PER_POINT + gold / scoring.GOLD_PER_POINT, scoring.sale(view.player)
    time = min(1.0, min(turns, view.own_turns) / 5)
    gates = sum(state.box.gates[state.gates_built : state.gates_built + 2])
    return (
        exact,
        0 if turns else sold,
        0 if turns else exact - sold,
        time * (wood > 0),
        time * (wood > 1),
        time * min(wood, 5),
        time * min(wood, 4) * gates,
        time * (gold > 0),
        time * (gold > 1),
        time * min(gold, 4),
        time * min(gold, 7),
    )


def _workers(view: Prospects, free: list[int], wait: int, turns: int) -> tuple[float, ...]:
    """Only as many workers count as there are turns to activate them."""
    state, spare = view.state, view.player.spare
    workers = state.workers
    work = [(*view.activation(slot), slot) for slot in state.standing(view.seat)] if turns else []
    work.sort(key=lambda each: -each[0] - each[1])
    del work[turns:]
    cards = dear = ready = later = threatened = exposed = last_cards = 0.0
    for own, now, then, slot in work:
        cards, dear, ready, later = cards + own, dear + view.out_of_reach(slot), ready + now, later + then
        if slot % ROWS == LAST_ROW:
            last_cards += 1
        elif last := workers[slot - slot % ROWS + LAST_ROW]:
            threatened += (own + now) * (last.owner != view.seat)
        elif workers[slot - slot % ROWS + LAST_ROW - 1]:
            exposed += own + now
    best = work[0][0] + work[0][1] if work else 0.0
    offer = max((own + now + 0.5 * then for own, now, then in map(view.activation, free)), default=0.0)
    goes_on = state.turns_left is None
    return (
        len(work),
        cards,
        dear,
        ready,
        later,
        best,
        best * (not wait),
        threatened,
        threatened * (not wait),
        exposed,
        last_cards,
        *_lying(view),
        goes_on and not spare,
        goes_on and spare < 2,
        offer / (1 + wait) if spare and turns > len(work) + 1 else 0.0,
        goes_on * (1 - wait / len(state.players)),
        0 if goes_on else turns,
        0.0 if goes_on else best,
    )


def _lying(view: Prospects) -> tuple[float, ...]:
    """Whoever activates below one of the seat's workers may pay it a fee."""
    workers, rivals, empty, stuck = view.state.workers, 0, 0, 0
    for slot, worker in enumerate(workers):
        if worker and worker.owner == view.seat and not worker.neutral:
            below = workers[slot + 1 : slot - slot % ROWS + ROWS]
            gaps = below.count(None)
            rivals += sum(1 for each in below if each and each.owner != view.seat and not each.exhausted)
            empty += gaps
            stuck += gaps * (worker == EXHAUSTED[view.seat])
    return rivals, empty, stuck


def _under_way(view: Prospects) -> float:
    """What the seat is still to get from the steps that are on the stack, in points."""
    state, player, gain = view.state, view.player, 0.0
    for step in state.steps:
        if step.seat != view.seat:
            continue
        if step.task is Task.CHAIN:
            gain += view.paid_for(actions.chain_slots(state, step), player.wood, player.gold)
        elif step.task is Task.GIFT:
            gain += 0.5 * view.cubes(step.slot, 1)
        elif step.task is Task.OFFERING:
            gain += 0.7 * min(max(0, player.spare - 3), player.wood + player.gold)
        elif step.task in (Task.SECOND_ACTIVATION, Task.SECOND_PLACEMENT):
            gain += 1.0
    return gain


def _leaders(view: Prospects, turns: int) -> tuple[float, ...]:
    """Leaders are discarded, and spent workers come back, when the round ends."""
    state, player = view.state, view.player
    if not player.leaders and not player.aside:
        return _NO_LEADERS
    time = (view.clears + (state.round == ROUNDS and turns > 0)) / 5
    in_play = state.box.workers(len(state.players)) - player.aside
    held = player.leaders
    return (
        player.aside * time,
        max(0, 5 - in_play) ** 2 * time,
        leaders.overseen_columns(state, view.seat) if Power.OVERSEER in held else 0,
        *(held.count(x) * (time if x in _LASTING else 1 if x is Power.SCRIBE else min(1, 2 * time)) for x in _HELD),
    )


_NO_LEADERS = (0.0,) * (len(FEATURES) - FEATURES.index("workers set aside"))
