"""The two actions of a turn: send a worker, or activate one and pay for cards above it."""

from engines.core import Event, Move, who
from engines.core.rules import Action, Actions, Log, Rule, skip_unless
from engines.nehemiah.components.schema import LAST_ROW, NOWHERE, ROWS
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.moves import DONE, Activate, Borrow, Chain, Done, Place, Rest
from engines.nehemiah.position import STANDING, Position, Worker
from engines.nehemiah.rules import cards
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.steps import Step, Task

_PLACE = tuple(Place(slot) for slot in range(len(TAGS)))
_REST = tuple(Rest(slot) for slot in range(len(TAGS)))


def open_slots(state: Position, seat: int) -> list[int]:
    """Where the seat can send a worker. Anyone can count its spare workers, so this tells no secret."""
    return state.free_slots() if state.players[seat].spare else []


def can_act(state: Position, seat: int) -> bool:
    return STANDING[seat] in state.workers or bool(open_slots(state, seat))


def placements(state: Position, seat: int) -> list[Move]:
    return [_PLACE[slot] for slot in open_slots(state, seat)]


def why_not_place(state: Position, seat: int, slot: int) -> str | None:
    if not state.players[seat].spare:
        return "You have no spare worker to send."
    if slot not in state.free_slots():
        return "A worker goes on the first free card of a column, and that card is not one now."
    return None


def place(state: Position, seat: int, slot: int, log: Log) -> None:
    state.players[seat].spare -= 1
    state.workers[slot] = STANDING[seat]
    text = f"{who(seat)} sends a worker to {TAGS[slot]} ({state.card(slot).name})."
    log.append(Event(text, marks=(TAGS[slot],), brief=f"worker to {TAGS[slot]}", by=seat))


def send_worker(state: Position, seat: int, slot: int, log: Log) -> None:
    """The normal action, which with two players brings a neutral along."""
    place(state, seat, slot, log)
    if state.players[seat].neutrals:
        state.steps.append(Step(Task.NEUTRAL, seat, slot))


def neutral_slots(state: Position, own: int) -> list[int]:
    """A neutral goes to another column than the player's own worker, and never on a last card."""
    return [slot for slot in state.free_slots() if slot // ROWS != own // ROWS and slot % ROWS != LAST_ROW]


def _place_neutral(state: Position, seat: int, slot: int, log: Log) -> None:
    state.players[seat].neutrals -= 1
    state.workers[slot] = Worker(seat, exhausted=True, neutral=True)
    text = f"{who(seat)} lays a neutral on {TAGS[slot]} ({state.card(slot).name})."
    log.append(Event(text, marks=(TAGS[slot],), brief=f"neutral to {TAGS[slot]}", by=seat, weight=0))


def activations(state: Position, seat: int, slots: list[int]) -> list[Move]:
    """Nobody is forced to use a card, so each worker may also just lie down."""
    moves: list[Move] = []
    for slot in slots:
        for picks in cards.ways_to_use(state, seat, slot):
            moves.append(Activate(slot, picks))
        moves.append(_REST[slot])
    return moves


def activate(state: Position, seat: int, move: Activate | Rest, log: Log) -> None:
    slot = move.slot
    cards.exhaust(state, slot)
    opening = f"{who(seat)} activates {TAGS[slot]}"
    if isinstance(move, Activate):
        borrowed = cards.use(state, seat, slot, move.picks, opening, log)
    else:
        borrowed = NOWHERE
        brief = f"activated {TAGS[slot]}, unused"
        log.append(Event(f"{opening} without using the card.", marks=(TAGS[slot],), brief=brief, weight=0))
    if slot % ROWS == LAST_ROW:
        state.steps.append(Step(Task.CLEAR, seat, slot))
    state.steps.append(Step(Task.CHAIN, seat, slot, (), borrowed))


def exhausted_above(state: Position, slot: int) -> list[int]:
    workers = state.workers
    return [above for above in range(slot - slot % ROWS, slot) if (worker := workers[above]) and worker.exhausted]


def chain_slots(state: Position, step: Step) -> list[int]:
    """Each card above with an exhausted worker can be paid for once."""
    return [slot for slot in exhausted_above(state, step.slot) if slot not in step.chained]


def chains(state: Position, seat: int) -> tuple[tuple[int, ...], ...]:
    """For each worker that the seat activates or could: the cards above that it may pay for, then its own."""
    step = state.steps[-1]
    if seat != step.seat:
        return ()
    if step.task is Task.CHAIN:
        return ((*chain_slots(state, step), step.slot),)
    return tuple((*exhausted_above(state, x.slot), x.slot) for x in state.moves(seat) if isinstance(x, Rest))


def borrow_slots(state: Position, step: Step) -> list[int]:
    """The two targets of a Use card must differ."""
    return [] if step.borrowed == NOWHERE else [slot for slot in cards.targets(state) if slot != step.borrowed]


def _paid_moves(state: Position, step: Step) -> list[Move]:
    seat = step.seat
    moves: list[Move] = [
        Chain(slot, picks) for slot in chain_slots(state, step) for picks in cards.ways_to_use(state, seat, slot, FEE)
    ]
    for slot in borrow_slots(state, step):
        moves += [Borrow(slot, picks) for picks in cards.ways_to_use(state, seat, slot, FEE)]
    moves.append(DONE)
    return moves


def _why_not_chain(state: Position, step: Step, move: Chain) -> str | None:
    if move.slot in step.chained:
        return "You have paid for that card already."
    if move.slot not in chain_slots(state, step):
        return f"You can pay only for cards above {TAGS[step.slot]} that hold an exhausted worker."
    return cards.why_not_use(state, step.seat, move.slot, move.picks, FEE)


def _why_not_borrow(state: Position, step: Step, move: Borrow) -> str | None:
    if move.slot not in borrow_slots(state, step):
        return "A second target needs a Use card that allows two, and must be another occupied card."
    return cards.why_not_use(state, step.seat, move.slot, move.picks, FEE)


def _pay_for(state: Position, step: Step, move: Chain | Borrow, log: Log) -> None:
    """Going on to a card above gives up an unused second target."""
    borrowed = cards.pay_and_use(state, step.seat, move.slot, move.picks, log)
    chained = (*step.chained, move.slot) if isinstance(move, Chain) else step.chained
    state.steps.append(Step(Task.CHAIN, step.seat, step.slot, chained, borrowed))


def _place_only_neutral(state: Position, step: Step, log: Log) -> None:
    """With one place left for it the neutral goes there, and with none it stays at home."""
    for slot in neutral_slots(state, step.slot):
        _place_neutral(state, step.seat, slot, log)


def pass_turn(state: Position, step: Step, log: Log) -> None:
    state.passes += 1
    state.turn_begun = True
    log.append(
        Event(
            f"{who(state.active)} can neither send nor activate a worker, and passes.", brief="passed", by=state.active
        )
    )


DECLINE = Action(lambda state, step, move, log: None, why_not=lambda state, step, move: None)
"""`Done`, at a step that may always be declined."""
ACTIVATIONS: Actions = dict.fromkeys(
    (Activate, Rest), Action(lambda state, step, move, log: activate(state, step.seat, move, log))
)

RULES = {
    Task.NEUTRAL: Rule(
        asks="lay the neutral on the first free card of another column, but not on a last card",
        offers=lambda state, step: [_PLACE[slot] for slot in neutral_slots(state, step.slot)],
        actions={Place: Action(lambda state, step, move, log: _place_neutral(state, step.seat, move.slot, log))},
        settle=skip_unless(lambda state, step: len(neutral_slots(state, step.slot)) > 1, _place_only_neutral),
    ),
    Task.CHAIN: Rule(
        asks="pay for another card, or finish",
        offers=_paid_moves,
        actions={Chain: Action(_pay_for, _why_not_chain), Borrow: Action(_pay_for, _why_not_borrow), Done: DECLINE},
        settle=skip_unless(lambda state, step: chain_slots(state, step) or borrow_slots(state, step)),
    ),
}
