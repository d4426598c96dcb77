"""Victory points during play, and the five conditions that bring the end."""

from engines.core import TABLE, Event, Log
from engines.nucleum.components.terms import Condition
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed

ENDGAME_VP = 70
CONDITION_VP = 3
IDLE_ROUNDS = 3
KINGS_DAYS = 3

_ORDER = tuple(Condition)
_POINTS = _ORDER.index(Condition.POINTS)
_HOW_MET = {
    Condition.TILES: "empties the tile pile",
    Condition.CONTRACTS: "empties the contract piles",
    Condition.RECHARGES: "is the last to recharge a third time",
    Condition.TECHNOLOGIES: "is the first to unlock all 8 technologies",
    Condition.POINTS: f"is the first to reach {ENDGAME_VP} VP",
}


def conditions_needed(state: Position) -> int:
    return 3 if len(state.players) == 2 else 2


def score(state: Position, player: Player, vp: int, log: Log) -> None:
    player.vp += vp
    if player.vp >= ENDGAME_VP and state.conditions[_POINTS] is None:
        meet_condition(state, player, Condition.POINTS, log)


def meet_condition(state: Position, player: Player, condition: Condition, log: Log) -> None:
    index = _ORDER.index(condition)
    if state.conditions[index] is not None or state.scoring:
        return
    state.conditions = changed(state.conditions, index, player.seat)
    text = f"{SEATS[player.seat]} {_HOW_MET[condition]}, an endgame condition, and scores {CONDITION_VP} VP."
    log.append(
        Event(
            text,
            marks=("endgame", *OWN_BOARD[player.seat]),
            brief=f"Endgame condition, +{CONDITION_VP} VP",
            by=player.seat,
            weight=5,
        )
    )
    if len(_ORDER) - state.conditions.count(None) >= conditions_needed(state):
        _trigger_end(state, log)
    score(state, player, CONDITION_VP, log)


def end_if_stalled(state: Position, log: Log) -> None:
    """Without this house rule, players could recharge for ever."""
    idle = state.turn - state.last_progress >= IDLE_ROUNDS * len(state.players)
    if idle and state.kings_days == KINGS_DAYS and state.last_round is None:
        state.stalled = True
        log.append(Event(f"For {IDLE_ROUNDS} rounds nobody has made progress, which ends the game by a house rule."))
        _trigger_end(state, log)


def _trigger_end(state: Position, log: Log) -> None:
    if state.last_round is None:
        state.last_round = state.round + 1
        text = "The end is triggered: this round is finished, and then everyone takes one more turn."
        log.append(Event(text, marks=("endgame",), brief="The end is triggered", by=TABLE, weight=5))
