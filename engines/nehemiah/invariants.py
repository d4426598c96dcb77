"""What must hold between any two moves."""

from collections import Counter
from functools import lru_cache

from engines.core import ensure
from engines.nehemiah.components.schema import LAST_ROW, NOWHERE, ROUNDS, ROWS
from engines.nehemiah.position import Bid, Position, column_of
from engines.nehemiah.steps import Step, Task

Decks = tuple[tuple[int, ...], ...]


def check(state: Position) -> None:
    ensure(state.steps, "there is always a next step")
    ensure(1 <= state.round <= ROUNDS, "there are three rounds")
    ensure(state.turns_left is None or state.round == ROUNDS, "the last turns belong to round III")
    for seat in range(len(state.players)):
        _check_player(state, seat)
    _check_board(state)
    _check_piles(state)
    step = state.steps[-1]
    ensure((step.task is Task.BID) == (state.lot is not None), "a leader is up for auction just while bids are made")
    ensure(step.task is Task.OVER or state.waiting_for(), "somebody must decide")
    ensure(all(state.moves(seat) for seat in state.waiting_for()), "whoever must decide has a move")
    ensure(not state.focus or state.focus.power in state.players[step.seat].leaders, "a leader in hand is one's own")


def _check_player(state: Position, seat: int) -> None:
    player, count = state.players[seat], len(state.players)
    amounts = (player.wood, player.gold, player.spare, player.aside, player.neutrals, player.supply)
    ensure(min(*amounts, *player.cubes, *player.points) >= 0, "no amount is negative")
    ensure(player.supply + sum(player.cubes) == state.box.parts.setup.cubes, "cubes are conserved")
    placed = [worker.neutral for worker in state.workers if worker and worker.owner == seat]
    workers = state.box.workers(count)
    ensure(player.spare + player.aside + placed.count(False) == workers, "workers are conserved")
    ensure(player.neutrals + placed.count(True) == (workers if count == 2 else 0), "neutrals are conserved")
    bid = player.bid
    covered = 0 <= bid.workers <= player.spare and 0 <= bid.wood <= player.wood and 0 <= bid.gold <= player.gold
    ensure(covered, "a bid comes from behind the screen")
    ensure(state.lot is not None or (bid == Bid() and not player.sealed), "there are bids only in an auction")
    ensure(state.with_leaders or not (player.leaders or player.aside), "leaders belong to the variant")


def _check_board(state: Position) -> None:
    pending = {slot for step in state.steps if _clears(step) for slot in column_of(step.slot)}
    for slot, (face, worker) in enumerate(zip(state.cards, state.workers, strict=True)):
        ensure(face != NOWHERE or slot in pending or state.turns_left is not None, "gaps come only at the end")
        if worker:
            ensure(face != NOWHERE, "a worker is on a card")
            ensure(worker.exhausted or not worker.neutral, "neutrals lie down")
            jammed = worker.exhausted and slot % ROWS == LAST_ROW and (worker.neutral or slot not in pending)
            ensure(not jammed, "an exhausted worker on a last card clears its column")


def _clears(step: Step) -> bool:
    return step.task in (Task.CLEAR, Task.END_ROUND)


@lru_cache(maxsize=16)
def _check_cards(full: Decks, decks: Decks, cards: tuple[int, ...], round_: int) -> None:
    """Cached, since the cards change only when a column does."""
    dealt = Counter[int]()
    for number, (deck, whole) in enumerate(zip(decks, full, strict=True), 1):
        ensure(Counter(deck) <= Counter(whole), "a deck holds its own cards")
        odd = len(whole) % ROWS
        ensure(len(deck) % ROWS == odd, "only whole columns are dealt")
        ensure(number == round_ or len(deck) == (len(whole) if number > round_ else odd), "decks go in order")
        dealt += Counter(whole) - Counter(deck)
    ensure(Counter(face for face in cards if face != NOWHERE) <= dealt, "each card on the table was dealt")
    for slot, face in enumerate(cards):
        ensure((face == NOWHERE) == (cards[slot - slot % ROWS] == NOWHERE), "a column is whole or gone")


def _check_piles(state: Position) -> None:
    box = state.box
    _check_cards(box.decks[len(state.players)], tuple(state.decks), tuple(state.cards), state.round)
    gates = sorted(points for player in state.players for points in player.gates)
    ensure(gates == sorted(box.gates[: state.gates_built]), "gates are conserved")
    held = [power for player in state.players for power in player.leaders]
    in_play = [*held, *state.on_offer, *state.leader_deck, *([state.lot] if state.lot else [])]
    ensure(all(in_play.count(power) <= box.leader_deck.count(power) for power in in_play), "no leader is there twice")
