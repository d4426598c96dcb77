"""Drawing off the event loop: in which order, and whatever happens to a process."""

import asyncio
import multiprocessing
from contextlib import asynccontextmanager
from threading import Event

import pytest
from PIL import Image

from bot.lines import Claim, Urgency
from bot.meter import Meter
from bot.tables.workers import WorkerFailed
from bot.tasks import Tasks
from bot.ui.renderer import Renderer
from engines import GAMES
from render import PAINTERS
from render.kit.picture import Picture, Scene
from render.plan import planned
from tests.bot import odd_pictures


@asynccontextmanager
async def drawing(processes):
    others, renderer = set(multiprocessing.active_children()), Renderer(Meter(), processes)
    assert set(multiprocessing.active_children()) == others, "a process starts with the first picture"
    try:
        yield renderer
    finally:
        await renderer.close()
    assert set(multiprocessing.active_children()) == others


def square(side):
    return Picture.of("", odd_pictures.square, side)


async def size(renderer, picture):
    return Image.open((await renderer.file(picture)).fp).size


async def test_every_game_and_a_plan_can_be_drawn_in_another_process(caplog):
    async with drawing(1) as renderer:
        for key, game in GAMES.items():
            players = game.players[-1]
            scene = Scene(game.start(players, 1).view(0), tuple("ABCDEF"[:players]))
            picture = planned(PAINTERS[key].opening(scene))
            assert await size(renderer, picture) == picture.draw().size
        with pytest.raises(ValueError, match="must be >= 0"):
            await renderer.file(square(-1))
        assert not caplog.messages
        for side in 3, 4:
            assert await size(renderer, Picture.of("", lambda side: Image.new("RGB", (side, 2)), side)) == (side, 2)
        assert ["own process" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize("fault", ["exit", "hang"])
async def test_a_dead_or_stuck_process_costs_no_picture(tmp_path, monkeypatch, fault):
    async with drawing(1) as renderer:
        await renderer.file(square(1))
        monkeypatch.setattr("bot.ui.drawer.PATIENCE", 1 if fault == "hang" else 60)
        note = tmp_path / "failed"
        pictures = Picture.of("", odd_pictures.fails_once, str(note), fault), square(2), square(3)
        sizes = asyncio.gather(*(Tasks().start(size(renderer, each), Claim(Urgency.ANSWER)) for each in pictures))
        await asyncio.sleep(0.01)
        monkeypatch.setattr("bot.ui.drawer.PATIENCE", 60)  # for the next process to start
        assert await sizes == [(1, 1), (2, 2), (3, 3)]


async def test_a_picture_that_ends_every_process_fails_alone():
    async with drawing(1) as renderer:
        pictures = Picture.of("", odd_pictures.exits), square(2)
        failure, innocent = await asyncio.gather(*(size(renderer, each) for each in pictures), return_exceptions=True)
    assert isinstance(failure, WorkerFailed)
    assert innocent == (2, 2)


async def test_pictures_are_drawn_where_no_process_can_start(monkeypatch):
    def refuse(process):
        raise OSError("Cannot allocate memory")

    monkeypatch.setattr("bot.tables.workers.WorkerContext.Process.start", refuse)
    async with drawing(1) as renderer:
        assert await size(renderer, square(2)) == (2, 2)


async def test_a_click_passes_the_pictures_that_wait_and_none_is_drawn_twice(monkeypatch):
    drawn, go = [], Event()

    def paint(picture):
        drawn.append(picture.args[0])
        go.wait()
        return b"picture"

    monkeypatch.setattr("bot.ui.renderer._paint", paint)
    async with drawing(0) as renderer:
        waiting = asyncio.gather(*(renderer.file(square(side)) for side in range(20)))
        await asyncio.sleep(0)
        card = asyncio.create_task(renderer.door.wait(Claim(Urgency.UPKEEP)))
        click = Tasks().start(renderer.file(square(19)), Claim(Urgency.ANSWER))
        await asyncio.sleep(0.01)
        held_back = not card.done()
        go.set()
        await asyncio.gather(waiting, click, card)
        assert held_back
    assert drawn.index(19) <= 3
    assert sorted(drawn) == [*range(20)]
