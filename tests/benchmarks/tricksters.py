"""Plays cheap tricks on Nodwick's computers: one trickster, at twice their pace, against three of them.

A trickster plays as easy does, but for its own offers. It swaps one spare card for any two, again and again, and then
pays three spare cards for each card that it needs. A whole offer takes it one action. The fair player is easy itself at
that pace.
"""

import argparse
from statistics import mean
from typing import NamedTuple

from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nodwick.components.cards import ANY_CARD, ANY_PART, PARTS, Reveal, lacking
from engines.nodwick.computer.trading import Trader
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, Answer, Ask, Discard, Give, Send, Show, Want, Withdraw
from engines.nodwick.rules import offers
from engines.nodwick.rules.drafting import picks_of
from engines.nodwick.rules.trading import OFFER_LIMIT
from tests.benchmarks.measuring import print_table, verdict

MOST_WINS = 0.4
PLAYERS, PACE = 4, 2
_PATIENCE = 20


class Trick(NamedTuple):
    reveal: Reveal
    doubled: int | None = ANY_PART
    """What it asks two of for one card, while it is short of junk."""
    price: int = 3


TRICKS = {
    "fair": None,
    "face down": Trick(Reveal.NOTHING),
    "any two cards": Trick(Reveal.NOTHING, ANY_CARD),
    "one face down": Trick(Reveal.NOTHING, None, 1),
    "colour only": Trick(Reveal.COLOUR),
    "kind only": Trick(Reveal.PART),
    "open junk": Trick(Reveal.ALL, None),
}


class Trickster:
    def __init__(self, trick, seat, rng):
        self._trick, self._seat, self._rng, self._steps = trick, seat, rng, []

    @property
    def is_drafting(self):
        return bool(self._steps)

    def choose(self, state):
        if self._steps and state.refusal(self._seat, self._steps[0]) is None:
            return self._steps.pop(0)
        self._steps = []
        move = advise(GAME, state, self._seat, Level.EASY, self._rng).move
        is_own_business = move is None or isinstance(move, Ask | Answer | Discard | Withdraw)
        if self._trick is None or not is_own_business or Ask(None) not in state.moves(self._seat):
            return move
        trader = Trader(state, self._seat)
        if stale := [offer for offer in trader.own if state.clock > offer.made + _PATIENCE]:
            return Withdraw(stale[0].id)
        self._steps = self._offer(trader)
        return self._steps.pop(0) if self._steps else None if isinstance(move, Withdraw) else move

    def _offer(self, trader):
        staked = [card for offer in trader.own for card in offers.staked(trader.player, offer.id)]
        junk, trick = lacking(staked, trader.plan.spare), self._trick
        needs = [need for need in trader.needs() if all(offer.wants != (need,) for offer in trader.own)]
        if len(trader.own) == OFFER_LIMIT or not junk:
            return []
        if needs and (len(junk) >= trick.price or trick.doubled is None):
            cards, steps = junk[: trick.price], [Ask(self._rng.choice(needs[:2]))]
        elif trick.doubled is not None:
            cards, steps = junk[:1], [Ask(trick.doubled), Want(trick.doubled, 1)]
        else:
            return []
        picks = picks_of(tuple(sorted(cards)))
        steps += [Give(pick.face, pick.copy) for pick in picks]
        for pick in picks if trick.reveal is not Reveal.ALL else ():
            steps.append(Show(pick.face, pick.copy, trick.reveal if pick.face in PARTS else Reveal.NOTHING))
        return [*steps, Send(trader.player.sent)]


def play(trick, level, number, seed):
    """The trickster's share of the win, its own offers that were taken, and all trades."""
    seat, rng = number % PLAYERS, Rng.seeded("tricks", seed, number)
    state, trickster = GAME.start(PLAYERS, rng.below(1 << 63)), Trickster(trick, seat, rng)
    due, now, sold = [GAME.strategy.pause(None, rng) for _ in range(PLAYERS)], 0.0, 0
    while state.outcome() is None:
        mover, move = due.index(min(due)), None
        state.advance(due[mover] - now)
        now = due[mover]
        if mover in state.may_act():
            move = trickster.choose(state) if mover == seat else advise(GAME, state, mover, level, rng).move
        if move is not None:
            sold += isinstance(move, Accept) and state.offer(move.offer).maker == seat
            state.apply(mover, move)
        if mover != seat or not trickster.is_drafting:
            due[mover] += GAME.strategy.pause(move, rng) / (PACE if mover == seat else 1)
    winners = state.outcome().winners
    return (seat in winners) / len(winners), sold, state.trades


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trick", choices=list(TRICKS), action="append", help="default: all")
    parser.add_argument("--level", choices=["easy", "hard"], action="append", help="default: both")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options, rows = parser.parse_args(), []
    for level in options.level or ("easy", "hard"):
        for name in options.trick or TRICKS:
            games = [play(TRICKS[name], Level(level), number, options.seed) for number in range(options.games)]
            wins, sold, trades = map(mean, zip(*games, strict=True))
            figures = str(options.games), f"{wins:.0%}", f"{sold:.1f}", f"{trades:.1f}"
            rows.append((name, level, *figures, verdict(wins <= MOST_WINS)))
    header = "Player", "Against", "Games", "Wins", "Its offers taken", "All trades", f"At most {MOST_WINS:.0%}"
    print_table("Tricks on Nodwick's computers, in simulated games", header, rows, timed=False)


if __name__ == "__main__":
    main()
