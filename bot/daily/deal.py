"""Makes a day's deal. It is a pure function, for a worker process."""

from itertools import islice

from bot.store.daily import Deal
from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import AnyGame, Outcome, Rng, State

DECISIONS = 30
"""That are left to the player: ten minutes, at 20 seconds each."""
RIVALS = Level.EASY
_CANDIDATES = 3
_EARLY_EFFORT = 0.15
"""For the games that are cut, since the day's first player waits for them."""
_MOST_STEPS = 5000


class NoEnd(Exception):
    """A simulated game went on for too long."""


def make_deal(key: str, seed: str, effort: float) -> Deal:
    """A real-time game is played whole. Any other is the end of the closest of a few games between hard computers."""
    game, rng = GAMES[key], Rng(seed)
    players = game.players[0]
    seat = rng.below(players)
    openings = [game.start(players, rng.below(1 << 63) << 63 | rng.below(1 << 63)) for _ in range(_CANDIDATES)]
    state = openings[0]
    if not game.realtime:
        endings = [_closing_turns(game, each, seat, effort * _EARLY_EFFORT) for each in openings]
        state, _ = min(endings, key=lambda ending: (ending[1].stalled, _margin(ending[1], seat)))
    levels = [Level.HARD if each == seat else RIVALS for each in range(players)]
    trial = state.copy()
    for _ in islice(play(game, trial, levels, None, effort), _MOST_STEPS):
        pass
    return Deal(game.save(state), state.box.data, seat, _outcome(trial).scores[seat])


def _closing_turns(game: AnyGame, state: State, seat: int, effort: float) -> tuple[State, Outcome]:
    """The start of the seat's last turn that leaves it enough to decide, and how the game ended."""
    starts, decided, turn = [(0, state.copy())], 0, state.turn
    for played in islice(play(game, state, [Level.HARD] * state.player_count, None, effort), _MOST_STEPS):
        decided += played.seat == seat and played.move is not None and not played.move.draft
        if state.turn != turn and seat in state.waiting_for():
            starts.append((decided, state.copy()))
        turn = state.turn
    early_enough = [start for before, start in starts if before == 0 or decided - before >= DECISIONS]
    return early_enough[-1], _outcome(state)


def _margin(outcome: Outcome, seat: int) -> int:
    rivals = (score for other, score in enumerate(outcome.scores) if other != seat)
    return abs(outcome.scores[seat] - max(rivals, default=0))


def _outcome(state: State) -> Outcome:
    if (outcome := state.outcome()) is None:
        raise NoEnd
    return outcome
