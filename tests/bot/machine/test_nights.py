"""Runs that dwell on game nights, which the machine's own runs meet only now and then."""

import random
from collections import Counter

from tests.bot.machine.run import replay, report, shrink

ACTS = (
    *("announce_night", "come_to_night", "come_to_night", "wait_a_little", "wait_a_little", "resign") * 4,
    *("leave_night", "wait_long", "restart", "restart", "erase", "ban", "block", "rename", "take_win", "take_win"),
)


def test_nights_hold_whatever_happens():
    reached = Counter()
    for seed in range(8):
        names = random.Random(seed).choices(ACTS, k=80)
        run, fault = replay(seed, [(name, number) for number, name in enumerate(names)])
        assert fault is None, report(*shrink(run, fault, seconds=10))
        reached += run.world.reached
    wanted = "night: running", "night: finished", "night: cancelled", "night's table: finished"
    assert [state for state in wanted if not reached[state]] == []
