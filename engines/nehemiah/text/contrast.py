"""For a review: what a move does in a few words, and what tells two positions apart."""

from engines.core import Asset, Move, listed, who
from engines.nehemiah import moves as m
from engines.nehemiah.components.schema import AREAS, Effect
from engines.nehemiah.components.terms import TAGS, goods
from engines.nehemiah.position import Position
from engines.nehemiah.rules import scoring
from engines.nehemiah.steps import Task
from engines.nehemiah.text.card_choices import named

_DECLINING = {Task.TURN: "pass", Task.CHAIN: "pay for no more", Task.AFTER_ACTION: "end the turn"}


def deed(state: Position, seat: int, move: Move) -> str:
    task = state.steps[-1].task
    match move:
        case m.Place(slot) if task is Task.NEUTRAL:
            return f"block {named(state, slot)}"
        case m.Place(slot) | m.Recruit(slot):
            return f"send a worker to {named(state, slot)}"
        case m.Activate(slot, picks):
            return f"activate {named(state, slot)}{_targets(state, slot, picks)}"
        case m.Rest(slot):
            return f"activate {TAGS[slot]} unused"
        case m.Chain(slot, picks) | m.Borrow(slot, picks):
            return f"pay for {named(state, slot)}{_targets(state, slot, picks)}"
        case m.Done():
            return _DECLINING.get(task, "decline")
        case m.Confirm():
            return f"bid {state.players[seat].bid.text}"
        case m.Abstain():
            return "bid nothing"
    return _leader(state, move)


def _targets(state: Position, slot: int, picks: m.Picks) -> str:
    effect = state.card(slot).effect
    slots = picks[:1] if effect is Effect.USE else picks if effect is Effect.REFRESH else ()
    return f" on {listed(TAGS[each] for each in slots)}" if slots else ""


def _leader(state: Position, move: Move) -> str:
    match move:
        case m.Auction(power):
            return f"auction the {state.box.names[power]}"
        case m.Lead(power):
            return f"play the {state.box.names[power]}"
        case m.Swap(first, second):
            return f"swap {TAGS[first]} and {TAGS[second]}"
        case m.Direct(victim):
            return f"direct {who(victim)}"
        case m.Order(slot):
            return f"order {named(state, slot)}"
        case m.MoveCube(owner, source, target):
            return f"move {who(owner)}'s cube from {AREAS[source]} to {AREAS[target]}"
        case m.Offer(wood, gold):
            return f"offer {goods(wood, gold) or 'nothing'}"
    return ""


def assets(state: Position, seat: int) -> list[Asset]:
    player, rivals = state.players[seat], state.clockwise(seat)[1:]
    scores = list(state.score_now().scores)
    if state.outcome() is None:
        scores = [score - scoring.sale(each) for score, each in zip(scores, state.players, strict=True)]
    points = [Asset("point", scores[seat], 1)]
    points += (Asset("point", scores[each], -1 / len(rivals), suffix=f"for {who(each)}") for each in rivals)
    if state.outcome() is not None:
        return points
    return [
        *points,
        *(Asset(f"{area} cube", cubes, 1.1) for area, cubes in zip(AREAS, player.cubes, strict=True)),
        *(Asset(f"the {state.box.names[power]}", 1, 1.5, feat=True) for power in player.leaders),
        Asset("wood", player.wood, 0.5, "wood"),
        Asset("gold", player.gold, 0.6, "gold"),
        Asset("worker", len(state.standing(seat)), 0.7, suffix="ready to activate"),
        Asset("worker", player.aside, -0.8, suffix="set aside"),
    ]
