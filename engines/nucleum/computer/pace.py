"""How long a game will still last, judged by how near each endgame condition is."""

from engines.nucleum.components.terms import Condition
from engines.nucleum.position import Position
from engines.nucleum.rules.endgame import ENDGAME_VP, KINGS_DAYS, conditions_needed
from engines.nucleum.rules.technologies import technologies_of

TILES_A_TURN = 0.3
CONTRACTS_A_TURN = 0.3
TURNS_A_RECHARGE = 6.5
TURNS_A_TECHNOLOGY = 2.5


def last_round(state: Position) -> float:
    """Until the end is triggered it is a guess."""
    if state.last_round is not None:
        return state.last_round
    waits = _waits(state)
    ranked = sorted(waits[each] if seat is None else 0 for each, seat in zip(Condition, state.conditions, strict=True))
    return state.round + max(1.2, 0.3 + 1.07 * ranked[conditions_needed(state) - 1])


def _waits(state: Position) -> dict[Condition, float]:
    """In rounds."""
    players = state.players
    recharges = max((KINGS_DAYS - each.recharges) * TURNS_A_RECHARGE - len(each.played) for each in players)
    locked = min((len(technologies_of(state, each)) or 8) - len(each.technologies) for each in players)
    return {
        Condition.TILES: len(state.tile_pile) / (TILES_A_TURN * len(players)),
        Condition.CONTRACTS: len(state.silver_pile + state.gold_pile) / (CONTRACTS_A_TURN * len(players)),
        Condition.RECHARGES: max(1.0, recharges),
        Condition.TECHNOLOGIES: locked * TURNS_A_TECHNOLOGY + 1,
        Condition.POINTS: (ENDGAME_VP - max(each.vp for each in players)) / (3 + 0.12 * state.round),
    }
