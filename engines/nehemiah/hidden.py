"""Guessing what lies behind the screens and in the decks."""

from typing import TypeVar

from engines.core import Rng
from engines.nehemiah.components.schema import AREAS, Power
from engines.nehemiah.position import Bid, Position, Tally
from engines.nehemiah.rules import scoring
from engines.nehemiah.steps import Task

T = TypeVar("T", int, Power)

_LIKELY_WOOD = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
_LIKELY_GOLD = (0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7)
_LIKELY_ERROR = (-1, 0, 0, 1)


def redraw(state: Position, viewer: int | None) -> None:
    shuffle_undrawn(state)
    _redraw_screens(state, viewer)


def recall(state: Position, viewer: int) -> None:
    """In a redrawn state, put what the viewer could have counted in place of the typical purses and points."""
    for seat, player in enumerate(state.players):
        if seat != viewer and (tally := player.tally):
            # A plan plays on with the typical purses, and may spend what the count does not have.
            player.wood, player.gold = max(0, tally.wood), max(0, tally.gold)
            player.points = (tally.points, 0, 0, 0)
            player.bid = Bid(player.bid.workers, min(player.bid.wood, player.wood), min(player.bid.gold, player.gold))


def shuffle_undrawn(state: Position) -> None:
    state.decks = [_reshuffled(deck, state.rng) for deck in state.decks]
    state.leader_deck = _reshuffled(state.leader_deck, state.rng)


def _reshuffled(pile: tuple[T, ...], rng: Rng) -> tuple[T, ...]:
    """Sorted first, so that the result owes nothing to the old order. An empty pile uses up no draw."""
    return rng.shuffled(sorted(pile)) if pile else ()


def _redraw_screens(state: Position, viewer: int | None) -> None:
    """Rivals get typical purses, and the points that their present cubes would have earned in past rounds.

    Spare workers are whichever are neither on a card nor set aside, which anyone can count.
    """
    step, rng = state.steps[-1], state.rng
    if step.task is Task.OVER:
        return
    if viewer != step.seat:
        state.focus = None
    awards = scoring.awards_now(state)
    count = len(state.players)
    untouched = (
        state.turn == 1 and len(state.on_offer) + bool(state.lot) > count if state.with_leaders else state.turn <= count
    )
    for seat, player in enumerate(state.players):
        if seat == viewer:
            continue
        # An older save has no count, but its screens hold just what the log adds up to.
        player.tally = player.tally or Tally(player.wood, player.gold, sum(player.points))
        if untouched:
            player.wood, player.gold = state.box.starting_goods(state.with_leaders)
        else:
            player.wood, player.gold = rng.choice(_LIKELY_WOOD), rng.choice(_LIKELY_GOLD)
        error = rng.choice(_LIKELY_ERROR)
        player.points = (*(max(0, awards[area][seat] + error) * (state.round - 1) for area in range(len(AREAS))), 0)
        at_work = sum(1 for worker in state.workers if worker and worker.owner == seat and not worker.neutral)
        player.spare = state.box.workers(count) - at_work - player.aside
        player.bid = _likely_bid(player.spare, player.wood, player.gold, rng) if player.sealed else Bid()


def _likely_bid(workers: int, wood: int, gold: int, rng: Rng) -> Bid:
    return Bid(*(rng.below(min(amount, 1) + 1) for amount in (workers, wood, gold)))
