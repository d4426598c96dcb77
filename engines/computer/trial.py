"""Tries a component file in simulated games before anybody plays with it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from engines.computer.limits import check_events, check_texts, check_topics
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import AnyGame, Box, BrokenInvariant, ComponentError, Rng, State, count, ensure
from engines.core.plain_text import quoted

STEP_CAP = 10_000
CHECK_EVERY = 5
READ_EVERY = 23
EASY_STEPS = 1000


def trial_games(game: AnyGame, box: Box[Any]) -> Iterator[State]:
    """Yields where each game stopped: a random one per player count and variant, then the start of an easy one.

    Raises `ComponentError`. The work is bounded by steps, so a file gets the same answer on any machine.
    """
    options = tuple(option.key for option in game.options)
    trials = [(players, chosen, Level.RANDOM) for chosen in dict.fromkeys([(), options]) for players in game.players]
    entry = "The rules pages"
    try:
        check_topics(game, box)
        for seed, (players, chosen, level) in enumerate([*trials, (game.players[-1], options, Level.EASY)]):
            entry = " and ".join([f"A trial game with {count(players, 'player')}", *chosen])
            state = game.start(players, seed, chosen, box)
            try_game(game, state, level, Rng.seeded("trial", seed))
            yield state
    except Exception as error:
        what = "a check failed" if isinstance(error, BrokenInvariant) else f"it failed with {type(error).__name__}"
        suggestion = "Shorten long names and lists of effects, or undo your changes one by one to find the cause."
        raise ComponentError(entry, f"{what}, {quoted(str(error), 240)}", suggestion) from error


def try_game(game: AnyGame, state: State, level: Level, rng: Rng) -> None:
    """Random play to the end, or easy's first steps, with the invariants and the limits of texts checked on the way."""
    players = state.player_count
    steps = play(game, state, [level] * players, rng)
    _read(game, state)
    for number, played in enumerate(islice(steps, STEP_CAP if level is Level.RANDOM else EASY_STEPS)):
        check_events(played.events, players)
        if number % CHECK_EVERY == 0:
            state.check()
        if number % READ_EVERY == 0:
            _read(game, state)
    state.check()
    state.score_now()
    _read(game, state)
    ensure(level is Level.EASY or state.outcome(), f"the game had not ended after {STEP_CAP} moves")


def _read(game: AnyGame, state: State) -> None:
    for seat in (None, *(state.may_act()[:1] or [0])):
        check_texts(game, state, seat)
