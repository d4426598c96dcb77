"""Beginning a round, and the clean-up that ends it."""

from engines.core import TABLE, Event, Move, count
from engines.core.rules import Log, Rule, by_itself
from engines.nocturion.components.box import IDLE_ROUNDS, NONE, SPOTS
from engines.nocturion.components.terms import units
from engines.nocturion.moves import Discard, Give
from engines.nocturion.position import Position
from engines.nocturion.rules import beasts, city, draft
from engines.nocturion.rules.choices import choice
from engines.nocturion.rules.events import SEAT_MARKS, WHO, seat_event
from engines.nocturion.rules.resources import held, spend
from engines.nocturion.rules.stops import offer_stops
from engines.nocturion.steps import Step, Task


def _begin_round(state: Position, step: Step, log: Log) -> None:
    if state.round == 0:  # The hands are dealt only once every House is chosen.
        for seat in state.clockwise(state.first):
            _refill_hand(state, seat, log)
    state.round += 1
    state.turn += 1
    state.idle_rounds += 1
    state.worked = ()
    state.steps.append(Step(Task.CLEAN_UP))
    state.steps += [Step(Task.START_TURN, seat) for seat in reversed(state.clockwise(state.first))]
    draft.open_draft(state, log)


def is_last(state: Position) -> bool:
    """Whether the game ends with this round as things stand, the house rule against stalling included."""
    return state.year + (state.idle_rounds >= IDLE_ROUNDS) >= state.last_year


def _settle_clean_up(state: Position, step: Step, log: Log) -> bool:
    state.active = NONE
    if not offer_stops(state, NONE):
        _clean_up(state, state.steps.pop(), log)
    return True


def _clean_up(state: Position, step: Step, log: Log) -> None:
    state.placed, state.placers = [0] * SPOTS, [NONE] * SPOTS
    if state.idle_rounds >= IDLE_ROUNDS and state.year < state.last_year:
        log.append(Event(f"The season marker has not moved for {IDLE_ROUNDS} rounds, so a year passes (house rule)."))
        city.next_year(state, log)
        state.idle_rounds, state.stalled = 0, state.year == state.last_year
    state.steps.append(Step(Task.END_ROUND))
    for seat in reversed(state.clockwise(state.first)):
        player = state.players[seat]
        if state.year == state.last_year:
            _last_trim(state, seat, log)
            continue
        if len(player.hand) > player.hand_limit(state.box):
            state.steps.append(Step(Task.TRIM_HAND, seat))
        if sum(player.stash) > player.stash_limit(state.box):
            state.steps.append(Step(Task.TRIM_STASH, seat))


def _last_trim(state: Position, seat: int, log: Log) -> None:
    """After the last round only the number of resources matters, so nobody is asked which go."""
    player = state.players[seat]
    if (extra := sum(player.stash) - player.stash_limit(state.box)) > 0:
        for _ in range(extra):
            spend(state, seat, player.stash.index(max(player.stash)))
        log.append(seat_event(seat, f"discards {count(extra, 'resource')} over the limit"))


def _trim_stash(state: Position, step: Step, move: Give, log: Log) -> None:
    player = state.players[step.seat]
    spend(state, step.seat, move.resource)
    log.append(seat_event(step.seat, f"is over the limit and discards {units(1, move.resource)}"))
    if sum(player.stash) > player.stash_limit(state.box):
        state.steps.append(step)


def _hand(state: Position, step: Step) -> list[Move]:
    return [Discard(beast) for beast in state.players[step.seat].hand]


def _trim_hand(state: Position, step: Step, move: Discard, log: Log) -> None:
    player = state.players[step.seat]
    beasts.show_from_hand(state, player, move.beast)
    state.beast_discards += (move.beast,)
    text = f"{WHO[step.seat]} discards {state.box.beasts[move.beast].name} from their hand."
    log.append(Event(text, None, SEAT_MARKS[step.seat], True))
    if len(player.hand) > player.hand_limit(state.box):
        state.steps.append(step)


def _end_round(state: Position, step: Step, log: Log) -> None:
    over = state.year == state.last_year
    for seat in state.clockwise(state.first):
        player = state.players[seat]
        if not over:
            _refill_hand(state, seat, log)
        player.exhausted, player.power_spent = (), False
        if player.saved:
            player.dice, player.saved = (player.saved,), 0
    state.cup = NONE
    if over:
        log.append(Event("The last round is over."))
        return
    if state.hammer == NONE:
        state.first = (state.first + 1) % len(state.players)
    else:
        state.first, state.hammer = state.hammer, NONE
        log.append(seat_event(state.first, "returns the Hammer and goes first"))
    state.steps.append(Step(Task.ROUND))


def _refill_hand(state: Position, seat: int, log: Log) -> None:
    player = state.players[seat]
    wanted = player.hand_limit(state.box) - len(player.hand)
    if wanted > 0 and (cards := beasts.draw(state, wanted, log)):
        beasts.take_in_hand(state, player, *cards)
        log.append(Event(f"{WHO[seat]} draws {count(len(cards), 'beast')}.", reveals=True))
        brief = f"You drew {count(len(cards), 'beast') if cards[1:] else beasts.named(state, cards)}"
        text, marks = f"You draw {beasts.named(state, cards)}.", tuple(f"beast:{card}" for card in cards)
        log.append(Event(text, (seat,), marks, reveals=True, brief=brief, by=TABLE))


RULES = {
    Task.ROUND: Rule(settle=by_itself(_begin_round)),
    Task.CLEAN_UP: Rule(settle=_settle_clean_up),
    Task.TRIM_STASH: choice(held, {Give: _trim_stash}),
    Task.TRIM_HAND: choice(_hand, {Discard: _trim_hand}),
    Task.END_ROUND: Rule(settle=by_itself(_end_round)),
}
