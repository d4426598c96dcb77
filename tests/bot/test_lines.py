import asyncio

import pytest

from bot import lines
from bot.lines import CLAIM, UPKEEP, Claim, Door, Room, Urgency
from bot.tasks import Tasks
from bot.ui.delivery import scheduler
from bot.ui.delivery.scheduler import Scheduler

ANSWER, LIVE, ONLOOKER, DAYS, _ = Urgency


class Wire:
    """A scheduler of 40 requests a second, on a clock that the test moves."""

    def __init__(self, monkeypatch):
        self.now, self.sent, self.tasks = 0.0, [], Tasks()
        for module in (lines, scheduler):
            monkeypatch.setattr(module, "monotonic", lambda: self.now)
        self.scheduler = Scheduler(40)

    def ask(self, urgency, owner=None, times=1):
        async def request(asked_at):
            await self.scheduler.wait(Claim(urgency, owner))
            self.sent.append((urgency, owner, self.now, self.now - asked_at))

        return [self.tasks.start(request(self.now)) for _ in range(times)]

    async def run(self, seconds):
        for _ in range(round(seconds * 200)):
            for _ in range(30):
                await asyncio.sleep(0)
            self.now += 0.005
            self.scheduler.move()

    def of(self, urgency):
        return [each for each in self.sent if each[0] is urgency]


@pytest.fixture
async def wire(monkeypatch):
    yield (wire := Wire(monkeypatch))
    await wire.tasks.close()


async def test_a_handover_waits_for_none_of_a_thousand_reminders_which_still_use_the_whole_limit(wire):
    wire.ask(Urgency.UPKEEP, times=1000)
    for _ in range(3):
        await wire.run(1)
        wire.ask(LIVE, times=3)
    await wire.run(1)
    assert [waited for *_, waited in wire.of(LIVE)] == [0] * 9
    times = [at for _, _, at, _ in wire.sent]
    assert len(times) >= 160
    assert max(sum(start <= at <= start + 1 for at in times) for start in times) <= 49


async def test_requests_go_by_urgency(wire):
    wire.ask(LIVE, times=9)
    for urgency in reversed(Urgency):
        wire.ask(urgency)
    await wire.run(0.4)
    assert [urgency for urgency, *_ in wire.sent[9:]] == list(Urgency)


async def test_a_small_server_does_not_wait_for_a_large_ones_burst(wire):
    wire.ask(DAYS, "large", times=500)
    wire.ask(DAYS, "small", times=3)
    await wire.run(0.3)
    assert [owner for _, owner, *_ in wire.sent].count("small") == 3


async def test_nothing_starves_while_live_play_wants_more_than_the_limit(wire):
    wire.ask(LIVE, times=500)
    for urgency in (ONLOOKER, DAYS, Urgency.UPKEEP):
        wire.ask(urgency, times=50)
    await wire.run(2.4)
    assert [len(wire.of(urgency)) for urgency in (ONLOOKER, DAYS, Urgency.UPKEEP)] == [4, 4, 4]


async def test_requests_that_are_given_up_at_any_moment_hold_up_nobody(wire):
    asked = wire.ask(LIVE, times=60)
    for task in asked[:-1]:
        await asyncio.sleep(0)
        task.cancel()
        wire.now += 0.01
    await wire.run(0.1)
    assert asked[-1].done()
    assert wire.scheduler.waiting == 0


async def test_a_door_holds_work_back_until_its_room_has_space():
    room, order = Room(2, patience=60), []
    door = Door(room, patience=60)

    async def work(name, claim):
        await door.wait(claim)
        order.append(name)
        async with room.entered(claim):
            await asyncio.sleep(0)

    async with room.entered(Claim(LIVE)):
        both = asyncio.gather(work("reminder", UPKEEP), work("handover", Claim(LIVE)))
        for _ in range(10):
            await asyncio.sleep(0)
        assert order == ["handover"]
    await both
    assert order == ["handover", "reminder"]


async def test_work_that_a_click_starts_in_the_background_is_not_as_urgent_as_the_click():
    tasks, seen = Tasks(), []

    async def note():
        seen.append(CLAIM.get())

    async def click():
        await note()
        await tasks.start(note())

    await tasks.start(click(), Claim(ANSWER, 7))
    assert seen == [Claim(ANSWER, 7), UPKEEP]
