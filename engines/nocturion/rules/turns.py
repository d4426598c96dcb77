"""A player's turn: any number of actions, in any order."""

from engines.core import Event, Move, count
from engines.core.rules import Action, Log, Rule, by_itself
from engines.nocturion.moves import ACTIVATE, END_TURN, Activate, EndTurn, Equip, Fulfil, Nudge, SaveDie
from engines.nocturion.position import Position
from engines.nocturion.rules import city, dice, quests
from engines.nocturion.rules.abilities import ANY_TIME, any_time_uses
from engines.nocturion.rules.events import WHO
from engines.nocturion.rules.stops import offer_stops
from engines.nocturion.steps import Step, Task


def _start_turn(state: Position, step: Step, log: Log) -> None:
    state.turn += 1
    state.pool = state.worked = ()
    state.steps.append(Step(Task.TURN, step.seat))


def _turn_moves(state: Position, step: Step) -> list[Move]:
    moves: list[Move] = []
    player, placed = state.players[step.seat], state.placed
    for face in dict.fromkeys(player.dice):
        for spot in state.box.spots_for[face]:
            if not placed[spot]:
                moves.append(ACTIVATE[face][spot])
        moves.append(SaveDie(face))
        for beast in player.beasts:
            if not dice.why_not_nudge(state, step, nudge := Nudge(beast, face)):
                moves.append(nudge)
    if any(player.stash):
        moves += quests.affordable(state, player)
    moves += any_time_uses(state, step.seat)
    moves.append(END_TURN)
    return moves


def _end_turn(state: Position, step: Step, _: EndTurn, log: Log) -> None:
    player = state.players[step.seat]
    unused = f", giving up {count(len(player.dice), 'unused die', 'unused dice')}" if player.dice else ""
    log.append(Event(f"{WHO[step.seat]} ends the turn{unused}."))
    player.dice = ()


def _settle(state: Position, step: Step, log: Log) -> bool:
    state.active = step.seat
    return offer_stops(state, step.seat)


RULES = {
    Task.START_TURN: Rule(settle=by_itself(_start_turn)),
    Task.TURN: Rule(
        offers=_turn_moves,
        actions={
            Activate: Action(city.activate, city.why_not_activate, keeps_step=True),
            SaveDie: Action(dice.save, dice.why_not_save, keeps_step=True),
            Nudge: Action(dice.nudge, dice.why_not_nudge, keeps_step=True),
            Equip: Action(quests.equip, quests.why_not_equip, keeps_step=True),
            Fulfil: Action(quests.fulfil, quests.why_not_fulfil, keeps_step=True),
            EndTurn: Action(_end_turn, lambda state, step, move: None),
        },
        free=ANY_TIME,
        settle=_settle,
    ),
}
