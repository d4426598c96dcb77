"""The expert player."""

from collections.abc import Sequence

from engines.computer.search import shortlist
from engines.core import Advice, Batch, Expert, Move, Recipe, Rng, Sketch, add_up
from engines.nodwick.components.cards import ITEMS, KIND, PARTS, joined, without
from engines.nodwick.computer import easy, features
from engines.nodwick.computer.bargaining import ExpertTrader, Market
from engines.nodwick.computer.memory import recall
from engines.nodwick.computer.outlook import RULE_OF_THUMB
from engines.nodwick.computer.trading import MARGIN, Trader
from engines.nodwick.moves import Discard, Heal, Ready
from engines.nodwick.position import Draft, Position
from engines.nodwick.rules.healing import discards, heals
from engines.nodwick.rules.scoring import finish_bonuses
from engines.nodwick.state import NodwickState

POSITIONS_PER_WORLD = 100
TRUST = 0.35
"""The model's share in the weights by which it values a hand. The rest is the rule of thumb."""
WORTH_A_CLICK = 0.1
WORTH_ASKING = 0.06
RELUCTANCE = 0.2
"""What a heal must score above the price of its cards and its place."""
MOST_STEPS = 30
"""Enough to send any draft."""


class NodwickExpert(Expert[NodwickState]):
    budget = 800
    features = features.FEATURES
    recipe = Recipe((Batch(800, "hard", effort=0.1),), sampled=0.8, mid_turn=0.02)

    def sketch(self, state: NodwickState) -> Sketch:
        return features.sketch(state)

    def candidates(self, state: NodwickState, seat: int) -> Sequence[Move]:
        if state.unready:
            return state.moves(seat)
        trader = ExpertTrader(state, seat, RULE_OF_THUMB)
        player = trader.player
        found: list[Move | None] = [easy.go_on_drafting(trader), *(move for _, move in _heals(trader)[:3])]
        if player.draft is None and easy.may_trade(state, seat):
            found += map(trader.take, trader.bargains(-WORTH_A_CLICK)[:3])
            found += [trader.tidy(), trader.answer_a_call()]
        found.append(easy.mind_the_glass(state, seat))
        if player.draft is None:
            found += [move for _, move in _discards(trader, [state])[:2]]
        return [move for move in found if move is not None] or state.moves(seat)[:1]

    def look_ahead(self, start: NodwickState, after: NodwickState, seat: int, luck: Rng) -> int:
        """The seat ends its draft, and then each rival takes the best of its offers, if one pays. No time passes."""
        visited = 0
        while visited < MOST_STEPS and (move := easy.go_on_drafting(Trader(after, seat))):
            after.play(seat, move)
            visited += 1
        for rival in luck.shuffled(after.partners(seat)):
            own = [offer.id for offer in after.offers if offer.maker == seat]
            if own and (taken := [move for move in Trader(after, rival).bargains(MARGIN) if move.offer in own]):
                after.play(rival, taken[0])
                visited += 1
        return visited

    def advise(self, state: NodwickState, seat: int, rng: Rng, budget: int) -> Advice:
        if state.unready:
            return Advice(Ready())
        if state.glass.holder == seat and (move := easy.mind_the_glass(state, seat)):
            return Advice(move)
        trader = ExpertTrader(state, seat, self._weights(state))
        draft, trades = trader.player.draft, easy.may_trade(state, seat)
        if (rated := _heals(trader)) and rated[0][0] > 0:
            return Advice(rated[0][1])
        if draft is not None and not isinstance(draft, Draft):
            return Advice(trader.pay(draft))
        if not trades:
            return Advice(easy.mind_the_glass(state, seat) or easy.junk_pair(Trader(state, seat)))
        if draft is None:
            if bargains := trader.bargains(WORTH_A_CLICK):
                return Advice(trader.take(bargains[0]))
            if move := easy.glass_or_tidy(trader):
                return Advice(move)
        worlds = [recall(state, seat, rng) for _ in range(max(1, budget // POSITIONS_PER_WORLD))]
        best = Market(trader, worlds).best(draft)
        if draft is not None:
            click = best[1].next_click(draft, trader.player.sent) if best else None
            return Advice(click if click in state.moves(seat) else trader.fill_in(draft))
        options: list[tuple[float, Move]] = [*_discards(trader, worlds)[:1]]
        if best:
            options.append((best[0], best[1].next_click(None, trader.player.sent)))
        worth, chosen = max(options, key=lambda option: option[0], default=(0.0, None))
        return Advice(chosen, worth) if worth > WORTH_ASKING else Advice(trader.answer_a_call())

    def _weights(self, state: Position) -> list[float]:
        progress = features.progress(state)
        learnt = [
            early + progress * (late - early) for early, late in zip(self.model.early, self.model.late, strict=True)
        ]
        return [thumb + TRUST * (weight - thumb) for thumb, weight in zip(RULE_OF_THUMB, learnt, strict=False)]


def _heals(trader: ExpertTrader) -> list[tuple[float, Heal]]:
    """Best first, each with what it gains over waiting for a new part, or for the cards that another in hand lacks."""
    state, player, outlook = trader.state, trader.player, trader.outlook
    finishes = [state.clock if other is player else other.finished for other in state.players]
    bonus = finish_bonuses(state.box, finishes)[trader.seat] if outlook.missing == 1 else 0
    items, rated = [card for card in player.hand if card in ITEMS], []
    for move in heals(state.box, player.hand, player.body):
        cost = state.box.costs[move.part]
        left = trader.worth(without(player.hand, (move.part, *cost)), joined(player.body, (move.part,)))
        others = [part for part in player.hand if part in PARTS and KIND[part] == KIND[move.part] and part != move.part]
        forgone = outlook.terms((*others, *items), player.body).promise * outlook.early
        surplus = outlook.surplus(player.body, move.part) + bonus - RELUCTANCE - forgone
        rated.append((surplus > 0, surplus + left + trader.weights[0] * outlook.card_price * len(cost), surplus, move))
    rated.sort(key=lambda each: each[:2], reverse=True)
    return [(surplus, move) for _, _, surplus, move in rated]


def _discards(trader: ExpertTrader, worlds: Sequence[Position]) -> list[tuple[float, Discard]]:
    """Best first, each with what it gains on average."""
    state, player = trader.state, trader.player
    pile = [card for world in worlds for card in world.pile[-4:]]
    if state.ends_at is not None or not pile:
        return []
    drawn = add_up(trader.gain((), (card,)) for card in pile) / len(pile)
    return shortlist(
        (drawn - trader.loss((move.first, move.second)), move) for move in discards(player.hand, player.pairs)
    )
