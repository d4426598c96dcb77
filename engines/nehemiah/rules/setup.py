"""The opening position."""

from typing import TypeVar

from engines.core import Rng
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.components.schema import ROWS, column_count
from engines.nehemiah.position import Player, Position, Tally
from engines.nehemiah.rules import auction, turns

P = TypeVar("P", bound=Position)


def set_up(state_type: type[P], players: int, with_leaders: bool, box: NehemiahBox, rng: Rng) -> P:
    setup = box.parts.setup
    wood, gold = box.starting_goods(with_leaders)
    workers, slots = box.workers(players), column_count(players) * ROWS
    neutrals = workers if players == 2 else 0
    opening, *later = (rng.shuffled(deck) for deck in box.decks[players])
    first = rng.below(players)
    state = state_type(
        box=box,
        rng=rng,
        serials=[1] * players,
        with_leaders=with_leaders,
        players=[Player(wood, gold, workers, neutrals, setup.cubes, tally=Tally(wood, gold)) for _ in range(players)],
        cards=list(opening[:slots]),
        workers=[None] * slots,
        decks=[opening[slots:], *later],
        first=first,
        active=first,
        steps=[],
        leader_deck=rng.shuffled(sorted(box.leader_deck)) if with_leaders else (),
    )
    if with_leaders:
        auction.open_auctions(state, [])
    else:
        turns.begin_turn(state)
    state.turn = 1
    return state
