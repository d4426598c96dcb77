"""For a review: what a move does in a few words, and what tells two positions apart."""

from engines.core import Asset, Move, listed, who
from engines.core.wording import point_assets
from engines.nehemiah import moves as m
from engines.nehemiah.components.schema import AREAS, Effect
from engines.nehemiah.components.terms import TAGS, goods
from engines.nehemiah.position import LEADER_POINTS, Position
from engines.nehemiah.steps import Task
from engines.nehemiah.text.card_choices import named

_DECLINING = {Task.TURN: "pass", Task.CHAIN: "pay for no more", Task.AFTER_ACTION: "end the turn"}


def deed(state: Position, seat: int, move: Move) -> str:
    task = state.steps[-1].task
    match move:
        case m.Place(slot) if task is Task.NEUTRAL:
            return f"block {named(state, slot)}"
        case m.Place(slot) | m.Recruit(slot):
            return f"worker to {named(state, slot)}"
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
    """Until the end, the areas are told by cubes and majorities, since one line may reach a scoring sooner."""
    player, rivals, outcome = state.players[seat], state.clockwise(seat)[1:], state.outcome()
    scores = outcome.scores if outcome else [sum(each.gates) + each.points[LEADER_POINTS] for each in state.players]
    points, share = point_assets(state, seat, scores), 1 / len(rivals)
    if outcome is not None:
        return points
    most = [max(state.players[each].cubes[area] for each in rivals) for area in range(len(AREAS))]
    return [
        *points,
        *(Asset(f"{area} cube", cubes, 1.5) for area, cubes in zip(AREAS, player.cubes, strict=True)),
        *(Asset(f"the {name} majority", player.cubes[at] > most[at], 2, feat=True) for at, name in enumerate(AREAS)),
        *(Asset("cube", sum(state.players[each].cubes), -1.5 * share, suffix=f"for {who(each)}") for each in rivals),
        Asset("leader", len(player.leaders), 1.5),
        Asset("wood", player.wood, 0.5, "wood"),
        Asset("gold", player.gold, 0.6, "gold"),
        Asset("standing worker", len(state.standing(seat)), 0.6),
        Asset("worker", player.aside, -0.8, suffix="set aside"),
    ]
