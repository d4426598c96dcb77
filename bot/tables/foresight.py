"""What a move is shown to cost and give, and whether moves made in advance still do just that."""

from itertools import takewhile, zip_longest

from msgspec.structs import replace

from bot.store.plans import Fate, QueuedTurn, Shown
from engines.core import AnyGame, Event, IllegalMove, MalformedMove, Move, Rng, State, who


def imagined(state: State, seat: int, attempt: int = 0) -> State:
    """A position that the seat cannot tell from this one. Its seed is made of public facts, and not of the table's."""
    return state.resample(seat, Rng.seeded("plan", seat, state.turn, attempt))


def occasion_of(state: State, seat: int) -> str:
    """Why an awaited seat is asked outside its own turn, or nothing."""
    return (state.why_awaited(seat) or "an answer") if state.window(seat) is not None else ""


def try_move(game: AnyGame, state: State, seat: int, move: Move) -> tuple[Shown, list[Event]]:
    """Play a move on an imagined position, or raise `IllegalMove`."""
    decision, asked = game.wording.decision(state, seat), state.window(seat) is not None
    events = state.apply(seat, move)
    route = decision.route(move) if decision else []
    if decision is None or not route:
        raise IllegalMove("That is not among the choices.")
    questions = [decision, *(choice.then for choice in route if choice.then)]
    certain = takewhile(lambda event: not event.reveals, events)
    shown = Shown(
        move.key(),
        tuple(choice.label for choice in route),
        route[-1].detail,
        " ".join(dict.fromkeys(question.warning for question in questions if question.warning)),
        decision.prompt if asked else "",
        tuple(event.text for event in certain if event.text and event.visible_to(seat)),
        any(event.reveals for event in events),
    )
    return shown, events


def checked(game: AnyGame, state: State, seat: int, turn: QueuedTurn) -> QueuedTurn:
    """The turn as it is if every step holds, and otherwise with its fate. The verdict rests on no secret."""
    trial = imagined(state, seat)
    if occasion_of(trial, seat) != turn.occasion:
        return replace(turn, fate=Fate.NOT_ASKED)
    for index, promised in enumerate(turn.steps):
        if seat not in (waiting := trial.waiting_for()):
            return replace(turn, fate=Fate.INTERRUPTED, failed=index, now=", ".join(map(who, waiting)))
        try:
            shown, _ = try_move(game, trial, seat, game.parse_move(promised.key))
        except IllegalMove as error:
            return replace(turn, fate=Fate.ILLEGAL, failed=index, now=str(error))
        except MalformedMove:
            return replace(turn, fate=Fate.ILLEGAL, failed=index, now="The game no longer has that move.")
        if (difference := _difference(promised, shown)) is not None:
            return replace(turn, fate=Fate.DIFFERENT, failed=index, was=difference[0], now=difference[1])
        if shown.reveals and index + 1 < len(turn.steps):
            return replace(turn, fate=Fate.DIFFERENT, failed=index, now="It reveals something hidden.")
    return turn


def _difference(promised: Shown, shown: Shown) -> tuple[str, str] | None:
    """A warning that has gone is no reason to stop."""
    pairs = [
        (promised.question, shown.question),
        *zip_longest(promised.results, shown.results, fillvalue=""),
        (promised.route[-1], shown.route[-1]),
        (promised.detail, shown.detail),
        (promised.warning, shown.warning or promised.warning),
    ]
    return next((pair for pair in pairs if pair[0] != pair[1]), None)
