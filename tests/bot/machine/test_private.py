"""Runs that dwell on private and daily games."""

import random
from collections import Counter

from tests.bot.machine.run import replay, report, shrink

ACTS = (
    *("begin_in_private", "play_in_private", "wait_long") * 4,
    "clear_private_games",
    "restart",
    "erase",
    "ban",
    "open_table",
)


def test_private_games_hold_whatever_happens():
    reached = Counter()
    for seed in range(3):
        names = random.Random(seed).choices(ACTS, k=70)
        run, fault = replay(seed, [(name, number) for number, name in enumerate(names)])
        assert fault is None, report(*shrink(run, fault, seconds=10))
        reached += run.world.reached
    assert [state for state in ("daily results", "private games cleared") if not reached[state]] == []
