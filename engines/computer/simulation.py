"""Plays many games between computer players, and records each."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from time import process_time
from typing import Any

import msgspec

from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Box, Outcome, Rng, State, fingerprint

STEP_CAP = 50_000
"""A game that takes more steps than this counts as unfinished."""


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    entries: tuple[Level, ...]
    games: int
    seed: int
    first: int = 0
    """The number of the first game. A game depends only on its number and the seed, so one can be played again."""
    options: tuple[str, ...] = ()
    components: Box[Any] | None = None
    check: bool = False
    effort: float = 1.0

    def seat_of(self, entry: int, number: int) -> int:
        return (entry + number) % len(self.entries)

    def opening(self, number: int) -> State:
        deal = Rng.seeded("deal", self.seed, number).below(1 << 63)
        state: State = GAMES[self.game].start(len(self.entries), deal, self.options, self.components)
        return state


class Record(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    outcome: Outcome | None
    moves: int
    turns: int
    roles: tuple[str, ...]
    measures: dict[str, float]
    uses: dict[str, int]
    digest: str
    thinking: tuple[tuple[Level, float], ...]
    """The CPU seconds of each turn of a player that searches, or in real time of each of its moves."""


class GameFailed(Exception):
    """An engine raised an error in the middle of a simulated game."""


def simulate(plan: Plan, jobs: int = 1) -> Iterator[Record]:
    """The records in the order of their numbers, whatever the number of processes."""
    numbers = range(plan.first, plan.first + plan.games)
    if jobs == 1:
        yield from map(partial(play_game, plan), numbers)
        return
    pool = ProcessPoolExecutor(min(jobs, plan.games), get_context("spawn"))
    try:
        yield from pool.map(partial(play_game, plan), numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(plan: Plan, number: int, at_turn: Callable[[State], object] | None = None) -> Record:
    """`at_turn` sees the start of each turn after the first."""
    game, state = GAMES[plan.game], plan.opening(number)
    by_seat = {plan.seat_of(entry, number): level for entry, level in enumerate(plan.entries)}
    levels = [by_seat[seat] for seat in range(state.player_count)]
    steps = play(game, state, levels, Rng.seeded("play", plan.seed, number), plan.effort)
    moves, timed = 0, any(level.searches for level in levels)
    uses: Counter[str] = Counter()
    thinking: dict[tuple[int, int], float] = {}
    turn, began = state.turn, process_time()
    try:
        for played in islice(steps, STEP_CAP):
            if played.seat is not None:
                moves += 1
                if levels[played.seat].searches:
                    span = played.seat, moves if game.realtime else turn
                    thinking[span] = thinking.get(span, 0.0) + process_time() - began
            for event in played.events:
                if event.uses:
                    uses.update(event.uses)
            if plan.check:
                state.check()
            if at_turn and state.turn != turn and state.outcome() is None:
                at_turn(state)
            turn, began = state.turn, process_time() if timed else 0.0
    except Exception as error:
        raise GameFailed(
            f"Game {number} of seed {plan.seed} failed after {moves} moves: {type(error).__name__}: {error}."
            f" `--first {number} --games 1` plays it alone."
        ) from error
    outcome = state.outcome()
    return Record(
        number=number,
        outcome=outcome,
        moves=moves,
        turns=state.turn,
        roles=tuple(state.roles()),
        measures=state.measures() if outcome else {},
        uses=dict(uses),
        digest=fingerprint(state),
        thinking=tuple((levels[seat], seconds) for (seat, _), seconds in thinking.items()),
    )
