"""Final scoring, which also serves as the projection during play."""

from engines.core import Outcome, capitalized, listed
from engines.nucleum.components.box import BUILDINGS, INCOME_BONUSES
from engines.nucleum.components.schema import Colour, Goal, Kind
from engines.nucleum.components.terms import Condition
from engines.nucleum.position import Player, Position
from engines.nucleum.rules.networks import network_of
from engines.nucleum.rules.recharge import TOP_SPACE_VP, marker_spaces
from engines.nucleum.rules.tallies import tally
from engines.nucleum.rules.technologies import technologies_of

ZERO_MARKER_VP = -3
SOURCES = (
    "Contracts", "Income", "King's Days", "Other in play", "Milestones", "Ultimate goal", "Buildings", "Income tracks",
    "Leftovers",
)  # fmt: skip

_REASONS = {
    Condition.TILES: "the tile pile ran out",
    Condition.CONTRACTS: "the contract piles ran out",
    Condition.RECHARGES: "everyone recharged three times",
    Condition.TECHNOLOGIES: "a player unlocked all 8 technologies",
    Condition.POINTS: "a player reached 70 VP",
}


def milestone_count(state: Position, player: Player, segment: int) -> int:
    milestone = state.box.parts.milestones[state.milestones[segment]]
    return tally(state, player, milestone.tally) // milestone.per


def marker_vp(state: Position, player: Player, space: int) -> int:
    if not space:
        return ZERO_MARKER_VP
    return milestone_count(state, player, state.box.segment_of[space]) * state.box.multiplier(space)


def best_final_marker(state: Position, player: Player) -> int:
    """The VP that leftover achievements are worth, until the player has decided."""
    top = state.box.top_space
    spaces = marker_spaces(state, player)
    return max((marker_vp(state, player, space) + TOP_SPACE_VP * (space == top) for space in spaces), default=0)


def goal_vp(goal: Goal, reached: int) -> int:
    return max((vp for needed, vp in zip(goal.counts, goal.vp, strict=True) if reached >= needed), default=0)


def ultimate_goal_vp(state: Position, player: Player) -> int:
    goals = (technologies_of(state, player)[index].goal for index in player.technologies)
    return sum(goal_vp(goal, tally(state, player, goal.tally)) for goal in goals if goal is not None)


def building_vp(state: Position, player: Player, piece: int, site: int) -> int:
    """Once energized. A Government counts everyone's buildings of its type in its owner's network; Praha doubles."""
    board, building = state.board, state.box.buildings[piece]
    city, vp = board.cities[board.sites[site].city], building.vp
    if Kind.GOVERNMENT in building.icons:
        others = (
            other
            for each in network_of(player, city.index) or (city.index,)
            for other in board.cities[each].urban
            if other != site and (occupant := state.occupants[other]) is not None and occupant.piece is not None
        )
        vp *= 1 + sum(building.icons[0] in state.building_at(other).icons for other in others)
    return 2 * vp if city.colour is Colour.WILD else vp


def buildings_vp(state: Position, player: Player) -> int:
    built = zip(BUILDINGS, player.sites, strict=False)
    return sum(
        building_vp(state, player, piece, site) for piece, site in built if site is not None and state.energized[site]
    )


def track_vp(state: Position, space: int) -> int:
    from_end = state.box.last_income_space - space
    return INCOME_BONUSES[-1 - from_end] if from_end < len(INCOME_BONUSES) else 0


def leftover_vp(player: Player) -> int:
    """With the best conversions. Only an odd uranium or worker is ever worth converting."""
    uranium, workers, thaler = sum(player.stock), player.workers, player.thaler
    odd, best = uranium % 2, 0
    for into_workers in range(odd + 1):
        for into_thaler in range(min(workers + into_workers, 2) + 1):
            if into_workers - into_thaler <= player.reserve:
                best = max(best, (workers + into_workers - into_thaler) // 2 + (thaler + into_thaler) // 5)
    return uranium // 2 + best


def points(state: Position, player: Player) -> tuple[int, ...]:
    """By `SOURCES`."""
    named = (player.contract_vp, player.income_vp, player.royal_vp)
    return (
        *named,
        player.vp - sum(named),
        sum(marker_vp(state, player, space) for space in player.markers) + best_final_marker(state, player),
        ultimate_goal_vp(state, player),
        buildings_vp(state, player),
        sum(track_vp(state, space) for space in player.income),
        leftover_vp(player),
    )


def final_scores(state: Position) -> Outcome:
    met = [_REASONS[each] for each, seat in zip(Condition, state.conditions, strict=True) if seat is not None]
    if state.stalled:
        reason = "Nobody made progress for three rounds."
    elif state.last_round is None:
        reason = "The game was scored before its end."
    else:
        reason = f"{capitalized(listed(met))}."
    rows = [points(state, player) for player in state.players]
    return Outcome.ranked(reason, dict(zip(SOURCES, zip(*rows, strict=True), strict=True)), stalled=state.stalled)
