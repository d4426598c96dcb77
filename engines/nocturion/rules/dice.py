"""Saving dice, and changing their faces."""

from engines.core import Event, Move
from engines.core.rules import Log
from engines.core.tuples import without
from engines.nocturion.components.box import DICE, SPOTS, USES_PER_TURN
from engines.nocturion.components.schema import Arrow, Modifier
from engines.nocturion.moves import ACCEPT, Accept, Nudge, SaveDie, TurnDie
from engines.nocturion.position import Player, Position, sorted_with
from engines.nocturion.rules.choices import automatic, choice
from engines.nocturion.rules.events import WHO, seat_event
from engines.nocturion.steps import Step, Task

FACES = range(1, 7)


def free_dice(state: Position) -> int:
    free = DICE - len(state.pool) - (SPOTS - state.placed.count(0))
    for player in state.players:
        free -= len(player.dice) + (player.saved > 0)
    return free


def why_not_save(state: Position, step: Step, move: SaveDie) -> str | None:
    return None if move.face in state.players[step.seat].dice else f"You have no die showing {move.face}."


def save(state: Position, step: Step, move: SaveDie, log: Log) -> None:
    """A second saved die goes back to the reserve and gives a resource."""
    player = state.players[step.seat]
    player.dice = without(player.dice, move.face)
    if player.saved:
        log.append(seat_event(step.seat, f"has a die saved already, and gives up the {move.face} for a resource"))
        state.steps.append(Step(Task.CHOOSE, step.seat, source="Instead of a die"))
    else:
        player.saved = move.face
        log.append(seat_event(step.seat, f"saves a {move.face} for the next round", f"Saved a {move.face}"))


def can_save_a_roll(state: Position, seat: int) -> bool:
    return not state.players[seat].saved and free_dice(state) > 0


def _roll_on_offer(state: Position, step: Step) -> list[Move]:
    return [ACCEPT] if can_save_a_roll(state, step.seat) or any(state.reserve) else []


def _roll(state: Position, step: Step, _: Accept, log: Log) -> None:
    if can_save_a_roll(state, step.seat):
        state.players[step.seat].saved = face = state.rng.below(6) + 1
        log.append(seat_event(step.seat, f"rolls a {face} and saves it", f"Saved a {face}", reveals=True))
    else:
        log.append(Event(f"{WHO[step.seat]} cannot save another die, and gets a resource instead."))
        state.steps.append(Step(Task.CHOOSE, step.seat, source=step.source))


def another_round(state: Position, step: Step) -> bool:
    return state.year < state.last_year


def _earn_a_pick(state: Position, step: Step, log: Log) -> None:
    state.players[step.seat].extra_picks += 1
    log.append(seat_event(step.seat, "will draft an extra die next round", "Extra die next"))


def nudged(state: Position, beast: int, face: int) -> int:
    return face + (1 if state.box.beasts[beast].arrow is Arrow.UP else -1)


def why_not_ready(state: Position, player: Player, beast: int) -> str | None:
    """Any use of a beast needs it summoned, active, and not yet used twice in this turn."""
    if beast not in player.beasts:
        return "That beast is not on your board."
    if beast in player.exhausted:
        return "That beast is exhausted."
    if state.worked.count(beast) >= USES_PER_TURN:
        return "That beast has worked twice this turn already."
    return None


def why_not_nudge(state: Position, step: Step, move: Nudge) -> str | None:
    player = state.players[step.seat]
    if reason := why_not_ready(state, player, move.beast):
        return reason
    if move.face not in player.dice:
        return "Only a die in your stash can be changed."
    if nudged(state, move.beast, move.face) not in FACES:
        return "A die cannot go above 6 or below 1."
    if player.modifier(state.box, Modifier.NO_ARROWS):
        return "A curse keeps you from using your beasts' arrows."
    return None


def nudge(state: Position, step: Step, move: Nudge, log: Log) -> None:
    player, to = state.players[step.seat], nudged(state, move.beast, move.face)
    player.exhausted += (move.beast,)
    state.worked += (move.beast,)
    player.dice = sorted_with(without(player.dice, move.face), to)
    log.append(seat_event(step.seat, f"exhausts {state.box.beasts[move.beast].name} to turn a {move.face} into a {to}"))


def _die_turns(state: Position, step: Step) -> list[Move]:
    return [TurnDie(face, to) for face in dict.fromkeys(state.players[step.seat].dice) for to in FACES if to != face]


def has_die(state: Position, step: Step) -> bool:
    return bool(state.players[step.seat].dice)


def _turn_die(state: Position, step: Step, move: TurnDie, log: Log) -> None:
    player = state.players[step.seat]
    player.dice = sorted_with(without(player.dice, move.face), move.to)
    log.append(seat_event(step.seat, f"turns a {move.face} into a {move.to}"))


RULES = {
    Task.EXTRA_DIE: automatic(_earn_a_pick, another_round),
    Task.ROLL: choice(_roll_on_offer, {Accept: _roll}),
    Task.TURN_DIE: choice(_die_turns, {TurnDie: _turn_die}, has_die),
}
