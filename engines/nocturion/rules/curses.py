"""Giving and removing curses, and the Holy Cup."""

from engines.core import Event, Move
from engines.core.rules import Log, Rule, by_itself
from engines.core.tuples import without
from engines.nocturion.components.box import CURSE_LIMIT
from engines.nocturion.components.schema import Trigger
from engines.nocturion.moves import ACCEPT, Accept, Afflict, Lift
from engines.nocturion.position import Position
from engines.nocturion.rules.choices import choice
from engines.nocturion.rules.events import MAJOR, SEAT_MARKS, WHO, seat_event
from engines.nocturion.steps import Step, Task


def _targets(state: Position, step: Step) -> list[Move]:
    return [Afflict(rival) for rival in range(len(state.players)) if rival not in (step.seat, state.cup)]


def _curse_on_offer(state: Position, step: Step) -> list[Move]:
    return [ACCEPT] if _targets(state, step) and (state.curse_deck or state.curse_discards) else []


def _draw(state: Position, step: Step, _: Accept, log: Log) -> None:
    if not state.curse_deck:
        state.curse_deck, state.curse_discards = state.reshuffled(state.curse_discards), ()
        log.append(Event("The discarded curses are shuffled into a new deck."))
    curse, state.curse_deck = state.curse_deck[0], state.curse_deck[1:]
    log.append(Event(f"{WHO[step.seat]} draws a curse.", reveals=True))
    state.steps.append(Step(Task.AFFLICT, step.seat, subject=curse, source=step.source))


def _afflict(state: Position, step: Step, move: Afflict, log: Log) -> None:
    name = state.box.curses[step.subject].name
    text = f"{WHO[step.seat]} curses {WHO[move.rival]} with {name}."
    log.append(Event(text, None, SEAT_MARKS[move.rival], True, (f"curse: {name}",)))
    state.threaten(Step(Task.CURSE_LANDS, move.rival, subject=step.subject, rival=step.seat), Trigger.CURSED)


def _curse_lands(state: Position, step: Step, log: Log) -> None:
    player, brief = state.players[step.seat], f"Cursed {WHO[step.seat]}: {state.box.curses[step.subject].name}"
    log.append(Event("", brief=brief, by=step.rival, weight=MAJOR))  # Only now, since a beast may ward it off.
    if len(player.curses) < CURSE_LIMIT:
        player.curses += (step.subject,)
    else:
        state.steps.append(Step(Task.MAKE_ROOM, step.seat, subject=step.subject, rival=step.rival))


def _own_curses(state: Position, step: Step) -> list[Move]:
    return [Lift(curse) for curse in dict.fromkeys(state.players[step.seat].curses)]


def _lift(state: Position, step: Step, move: Lift, log: Log) -> None:
    player = state.players[step.seat]
    player.curses = without(player.curses, move.curse)
    state.curse_discards += (move.curse,)
    name = state.box.curses[move.curse].name
    log.append(seat_event(step.seat, f"is rid of {name}", f"Rid of {name}"))


def _make_room(state: Position, step: Step, move: Lift, log: Log) -> None:
    """A fourth curse pushes out one of the old three."""
    _lift(state, step, move, log)
    state.players[step.seat].curses += (step.subject,)


def _church_offers(state: Position, step: Step) -> list[Move]:
    return _own_curses(state, step) or ([ACCEPT] if state.cup != step.seat else [])


def _take_cup(state: Position, step: Step, _: Accept, log: Log) -> None:
    state.cup = step.seat
    log.append(seat_event(step.seat, "takes the Holy Cup, and cannot be cursed this round", "Took the Cup"))


RULES = {
    Task.CURSE: choice(_curse_on_offer, {Accept: _draw}),
    Task.AFFLICT: choice(_targets, {Afflict: _afflict}),
    Task.CURSE_LANDS: Rule(settle=by_itself(_curse_lands)),
    Task.MAKE_ROOM: choice(_own_curses, {Lift: _make_room}),
    Task.CLEANSE: choice(_own_curses, {Lift: _lift}),
    Task.CHURCH: choice(_church_offers, {Lift: _lift, Accept: _take_cup}),
}
