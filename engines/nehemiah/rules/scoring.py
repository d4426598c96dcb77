"""Majorities in the three areas, and the final count."""

from collections.abc import Sequence

from engines.core import Event, Outcome, count, listed, who
from engines.core.rules import Log, Rule, by_itself
from engines.nehemiah.components.schema import AREAS
from engines.nehemiah.components.terms import goods
from engines.nehemiah.position import LEADER_POINTS, Player, Position, cube_mark
from engines.nehemiah.rules.cards import take_cube
from engines.nehemiah.steps import Step, Task

WOOD_PER_POINT = 3
GOLD_PER_POINT = 2


def awards(cubes: Sequence[int], table: Sequence[int]) -> tuple[int, ...]:
    """Tied players share their places' points, rounded up. No cubes score nothing, nor does a tie of everyone."""

    def award(mine: int) -> int:
        ahead, tied = sum(other > mine for other in cubes), cubes.count(mine)
        return 0 if mine == 0 or tied == len(cubes) else -(-sum(table[ahead : ahead + tied]) // tied)

    return tuple(map(award, cubes))


def awards_now(state: Position) -> list[tuple[int, ...]]:
    """By area and then by seat, the points if the areas scored now."""
    return [awards(state.influence(area), table) for area, table in enumerate(state.tables())]


def score_areas(state: Position, log: Log, *, last: bool = False) -> None:
    """After an area scores, whoever has most there takes a cube back. After the last scoring that changes nothing."""
    for area, table in enumerate(state.tables()):
        cubes = state.influence(area)
        points = awards(cubes, table)
        leaders = [] if last else [seat for seat, mine in enumerate(cubes) if mine == max(cubes) > 0]
        for player, gain in zip(state.players, points, strict=True):
            player.score(area, gain)
        for seat in leaders:
            take_cube(state.players[seat], area)
        ranked = sorted(range(len(cubes)), key=lambda seat: -points[seat])
        scorers = listed(f"{points[seat]} for {who(seat)}" for seat in ranked if points[seat])
        text = f"The {AREAS[area]} scores {scorers or ('nothing, as all are tied' if min(cubes) else 'nothing')}"
        if leaders:
            text += f"; {listed(map(who, leaders))} {'take' if len(leaders) > 1 else 'takes'} a cube back"
        log.append(Event(f"{text}.", marks=tuple(cube_mark(area, seat) for seat in leaders)))


def sale(player: Player) -> int:
    return player.wood // WOOD_PER_POINT + player.gold // GOLD_PER_POINT


def _lower_screens(state: Position, log: Log) -> None:
    """Show everyone's goods, so that all can check their points and the tie-break."""
    sales = (
        f"{who(seat)} has {left}, worth {count(sale(player), 'point')}"
        if (left := goods(player.wood, player.gold))
        else f"{who(seat)} has no goods"
        for seat, player in enumerate(state.players)
    )
    log.append(Event(f"The screens come down: {'; '.join(sales)}.", reveals=True))


def final_scores(state: Position, reason: str, *, areas_scored: bool) -> Outcome:
    """Selling is compulsory, so only the goods that are left over break ties."""
    players = state.players
    points: dict[str, list[int]] = {}
    for area, table in enumerate(state.tables()):
        pending = [0] * len(players) if areas_scored else awards(state.influence(area), table)
        points[AREAS[area].title()] = [each.points[area] + more for each, more in zip(players, pending, strict=True)]
    points["Gates"] = [sum(player.gates) for player in players]
    if state.with_leaders:
        points["Leaders"] = [player.points[LEADER_POINTS] for player in players]
    points["Goods"] = list(map(sale, players))
    left_over = [(player.wood % WOOD_PER_POINT, player.gold % GOLD_PER_POINT) for player in players]
    tiebreak = "most wood left after selling, then most gold"
    return Outcome.ranked(reason, points, left_over, tiebreak=tiebreak, stalled=state.stalled)


def _end_game(state: Position, step: Step, log: Log) -> None:
    score_areas(state, log, last=True)
    _lower_screens(state, log)
    state.steps.append(Step(Task.OVER, step.seat))


RULES = {
    Task.END_GAME: Rule(settle=by_itself(_end_game)),
    Task.OVER: Rule(),
}
