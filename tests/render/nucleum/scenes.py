"""Positions to draw."""

import random
from functools import cache

from msgspec.structs import replace

from engines import GAMES
from engines.nucleum.views import Kind, Piece, Rail
from render.kit import Scene

NAMES = ("Ada", "Ben", "Cleo", "Dev")
_EAGERNESS = {"Pass": 0.03, "Recharge": 0.04, "ConvertWorker": 0, "ConvertUranium": 0, "PickRailway": 0.45, "Fulfil": 9}


@cache
def game(players):
    """Every state of a game between players who build whenever they can."""
    state, rng, states = GAMES["nucleum"].start(players=players, seed=3), random.Random(3), []
    while state.outcome() is None:
        states.append(state.copy())
        [seat] = state.may_act()
        moves = state.moves(seat)
        state.apply(seat, rng.choices(moves, [_EAGERNESS.get(type(move).__name__, 1) for move in moves])[0])
    return [*states, state]


def scene(view, *marks):
    return Scene(view, NAMES[: len(view.players)], frozenset(marks))


@cache
def questions(players):
    """The deciding seat's scene at the last question of each kind, narrower ones included."""
    last = {}
    for state in game(players)[:-1]:
        step = state.steps[-1]
        action = getattr(step, "action", None)
        last[type(step), action is not None and state.box.actions[action].do] = state
    found = {}
    for (kind, verb), state in last.items():
        [seat] = state.may_act()
        for question in GAMES["nucleum"].wording.decision(state, seat).questions():
            asked = scene(state.view(seat)).asked(question)
            found[kind.__name__, verb, question.focus.partition(":")[0], question.groups[0].title] = asked
    return found


def crowded(view):
    """More than any game reaches: a piece on every site and a tile on every railway space."""
    rng, box, seats = random.Random(1), view.box, range(len(view.players))

    def piece(site):
        if not site.urban:
            return Piece(rng.choice(seats), "", site.icons, 1, uranium=rng.randrange(4) * (Kind.MINE in site.icons))
        building = rng.choice(box.buildings)
        return Piece(rng.choice(seats), "", building.icons, 1, building, rng.random() < 0.6)

    rails = tuple(
        Rail(rng.choice(seats), rng.choice(box.parts.tiles).ends, space.link % 3 > 0) for space in view.board.spaces
    )
    return replace(view, pieces=tuple(map(piece, view.board.sites)), rails=rails)
