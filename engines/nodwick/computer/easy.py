"""The easy player: rules of thumb, most of which the hard player shares."""

from engines.core import Move, Rng
from engines.nodwick.computer.trading import MARGIN, Trader
from engines.nodwick.moves import CallTime, Discard, Flip, Heal, NodwickMove, Pass, Ready
from engines.nodwick.position import Draft, Position
from engines.nodwick.rules import hourglass
from engines.nodwick.rules.healing import discards, heals

LOW_SAND = 15.0
REACTION_TIME = 2.0
"""The least time that it takes to notice an empty glass."""
LOW_PILES = 20
JUNK = 0.35
"""The most that a pair may be worth for it to be discarded."""


def choose(state: Position, seat: int, rng: Rng) -> Move | None:
    if state.unready:
        return Ready()
    trader = Trader(state, seat)
    if move := go_on_drafting(trader) or urgent_flip(state, seat) or best_heal(state, seat):
        return move
    if not may_trade(state, seat):
        return mind_the_glass(state, seat) or junk_pair(trader)
    if bargains := trader.bargains(MARGIN):
        return trader.take(bargains[0])
    return glass_or_tidy(trader) or trader.answer_a_call() or trader.ask_for_a_card(rng) or junk_pair(trader)


def may_trade(state: Position, seat: int) -> bool:
    return state.players[seat].finished is None and bool(state.partners(seat))


def glass_or_tidy(trader: Trader) -> NodwickMove | None:
    return mind_the_glass(trader.state, trader.seat) or trader.tidy()


def go_on_drafting(trader: Trader) -> NodwickMove | None:
    draft = trader.player.draft
    if draft is None:
        return None
    return trader.fill_in(draft) if isinstance(draft, Draft) else trader.pay(draft)


def best_heal(state: Position, seat: int) -> Heal | None:
    box, player = state.box, state.players[seat]
    return max(heals(box, player.hand, player.body), key=lambda move: box.gain(player.body, move.part), default=None)


def urgent_flip(state: Position, seat: int) -> Flip | None:
    glass = state.glass
    return (
        Flip(glass.receipt) if glass.holder == seat and glass.may_flip and glass.sand(state.clock) < LOW_SAND else None
    )


def mind_the_glass(state: Position, seat: int) -> NodwickMove | None:
    glass = state.glass
    if state.ends_at is not None:
        return None
    if glass.holder == seat:
        return urgent_flip(state, seat) or Pass(glass.receipt)
    return CallTime(glass.receipt) if state.clock >= hourglass.time_callable_at(glass) + REACTION_TIME else None


def junk_pair(trader: Trader) -> Discard | None:
    """A finisher keeps cards for the tie-break, but gives pairs back once the piles run low."""
    state, player = trader.state, trader.player
    finished = player.finished is not None
    if state.ends_at is not None or (finished and len(state.pile) + len(state.discards) > LOW_PILES):
        return None
    losses = {move: trader.loss((move.first, move.second)) for move in discards(player.hand, player.pairs)}
    best = min(losses, key=losses.__getitem__, default=None)
    return best if best is not None and (finished or losses[best] < JUNK) else None
