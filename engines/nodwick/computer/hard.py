"""The hard player."""

from engines.computer.search import best_move, shortlist
from engines.core import Advice, Rng
from engines.nodwick.components.cards import CARDS, ITEMS, KINDS, Cards, joined, without
from engines.nodwick.computer.easy import glass_or_tidy, go_on_drafting, junk_pair, may_trade, mind_the_glass
from engines.nodwick.computer.foresight import look_ahead
from engines.nodwick.computer.pricing import Pricer
from engines.nodwick.computer.trading import PATIENCE, Trader
from engines.nodwick.computer.values import doubt, least_cost, passes_left_to, thrift
from engines.nodwick.moves import Ready
from engines.nodwick.position import Draft, Offer, Position
from engines.nodwick.rules import offers
from engines.nodwick.rules.healing import heals
from engines.nodwick.state import NodwickState
from engines.nodwick.text.planning import Plan, plan

HARD_MARGIN = 0.35
SLACK = 0.2
"""The loss at which it withdraws an offer, since withdrawing takes time."""


class HardTrader(Trader):
    """It values its hand by what it can still heal in the time that is left."""

    sells_parts = True
    offers_stand = 4 * PATIENCE

    def __init__(self, state: Position, seat: int) -> None:
        player = state.players[seat]
        missing = len(KINDS) - len(player.body)
        self.passes = passes_left_to(state, seat)
        self.least = least_cost(sum(card in ITEMS for card in player.hand), self.passes, missing)
        self.thrift = thrift(self.passes, missing)
        self.doubt = doubt(self.passes)
        super().__init__(state, seat)

    def plan_with(self, hand: Cards) -> Plan:
        found = plan(self.state.box, hand, self.player.body, self.least, self.doubt)
        return found._replace(worth=found.worth + self.thrift * sum(card in ITEMS for card in hand))

    def regrets(self, offer: Offer) -> bool:
        if not all(want in CARDS for want in offer.wants):
            return super().regrets(offer)
        hand = joined(without(self.player.hand, offers.staked(self.player, offer.id)), offer.wants)
        return self.plan_with(hand).worth < self.plan.worth - SLACK


def advise(state: NodwickState, seat: int, rng: Rng, budget: int) -> Advice:
    """It sells parts for Piffany cards, shops for dear parts, and tries out its offers and heals first."""
    if state.unready:
        return Advice(Ready())
    trader = HardTrader(state, seat)
    if state.glass.holder == seat and (move := mind_the_glass(state, seat)):
        return Advice(move)
    if isinstance(trader.player.draft, Draft):
        return Pricer(state, trader, rng, budget).next_field(trader.player.draft)
    if move := go_on_drafting(trader):
        return Advice(move)
    if (advice := weigh_heals(state, trader, rng, budget)).move is not None:
        return advice
    if not may_trade(state, seat):
        return Advice(mind_the_glass(state, seat) or junk_pair(trader))
    if bargains := trader.bargains(HARD_MARGIN):
        return Advice(trader.take(bargains[0]))
    if move := glass_or_tidy(trader) or junk_pair(Trader(state, seat)) or trader.answer_a_call():
        return Advice(move)
    return Pricer(state, trader, rng, budget).best_ask() if trader.to_give() else Advice(trader.ask_for_a_card(rng))


def weigh_heals(state: NodwickState, trader: HardTrader, rng: Rng, budget: int) -> Advice:
    """Of the heals that are worth their place, the one that leaves the best future."""
    box, seat, player = state.box, trader.seat, trader.player
    gains = [(box.gain(player.body, move.part), move) for move in heals(box, player.hand, player.body)]
    worthy = [move for points, move in shortlist(gains) if points >= trader.least]
    if not worthy:
        return Advice(None)
    return best_move(state, seat, worthy, lambda after, luck: look_ahead(after, seat, trader.passes, luck), rng, budget)
