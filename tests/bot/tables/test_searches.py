import asyncio

import pytest

from bot import lines
from bot.lines import Urgency
from bot.tables import searches
from bot.tables.searches import Searches
from bot.tables.workers import WorkerFailed
from bot.timing import Timing

LIVE, DAYS, REVIEW = Urgency.LIVE, Urgency.DAYS, Urgency.UPKEEP


class Bench:
    """Stands in for the process, and notes the order of its jobs."""

    def __init__(self):
        self.done, self.searches = [], Searches(Timing(), self)

    async def run(self, _, job, name):
        await asyncio.sleep(0)
        job(name)

    def ask(self, urgency, owner, name, job=None):
        return asyncio.ensure_future(self.searches.run(urgency, owner, job or self.done.append, name))


async def test_live_play_goes_before_tables_over_days_and_those_before_reviews():
    bench = Bench()
    await asyncio.gather(*(bench.ask(urgency, 1, urgency) for urgency in (DAYS, REVIEW, DAYS, LIVE, LIVE)))
    assert bench.done == [DAYS, LIVE, LIVE, DAYS, REVIEW]


async def test_a_server_with_many_tables_takes_turns_with_the_others():
    bench = Bench()
    await asyncio.gather(*(bench.ask(LIVE, owner, owner) for owner in "aaaabbc"))
    assert "".join(bench.done) == "abcabaa"


async def test_a_review_gets_a_job_in_while_live_play_never_lets_up(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(lines, "monotonic", lambda: 2.0 * len(bench.done))
    urgencies = [LIVE, REVIEW, REVIEW, *[LIVE] * 9]
    await asyncio.gather(*(bench.ask(urgency, 1, urgency) for urgency in urgencies))
    assert [index for index, urgency in enumerate(bench.done) if urgency is REVIEW] == [3, 6]


async def test_a_review_does_not_slip_between_the_moves_of_a_turn(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(searches, "monotonic", lambda: clock[0])
    bench = Bench()

    async def turn():
        for _ in range(3):
            await bench.ask(LIVE, 1, "move")
        clock[0] += 1

    playing = asyncio.create_task(turn())
    await asyncio.sleep(0)
    await asyncio.gather(playing, bench.ask(REVIEW, 2, "review"))
    assert bench.done == ["move", "move", "move", "review"]


async def test_a_failed_job_and_one_that_is_given_up_hold_up_nobody():
    def fail(_):
        raise WorkerFailed

    bench = Bench()
    failing, dropped, last = bench.ask(LIVE, 1, "", fail), bench.ask(LIVE, 2, "dropped"), bench.ask(LIVE, 3, "last")
    await asyncio.sleep(0)
    dropped.cancel()
    await last
    with pytest.raises(WorkerFailed):
        await failing
    assert bench.done == ["last"]
