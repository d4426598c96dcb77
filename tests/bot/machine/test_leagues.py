"""Runs that dwell on leagues, which the machine's own runs meet only now and then."""

import random
from collections import Counter

from tests.bot.machine.run import replay, report, shrink

ACTS = (
    *("announce_league", "enter_league", "organise_league", "wait_a_little", "wait_long") * 3,
    *("resign", "resign", "take_win", "restart", "restart", "erase", "ban", "block", "rename"),
)


def test_leagues_hold_whatever_happens():
    reached = Counter()
    for seed in range(5):
        names = random.Random(seed).choices(ACTS, k=60)
        run, fault = replay(seed, [(name, number) for number, name in enumerate(names)])
        assert fault is None, report(*shrink(run, fault, seconds=10))
        reached += run.world.reached
    wanted = "league: running", "league: finished", "league's table: finished"
    assert [state for state in wanted if not reached[state]] == []
