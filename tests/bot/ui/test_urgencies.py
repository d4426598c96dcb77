import asyncio
import math
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.lines import CLAIM, Urgency
from bot.meter import Meter
from bot.store.messages import Posted
from bot.store.records import Pace
from bot.tables.paces import HOUR
from bot.tasks import Tasks
from bot.ui.delivery import writer
from bot.ui.delivery.channel import TableChannel, TableWriter
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.scheduler import Scheduler
from bot.ui.delivery.token import Token
from bot.ui.delivery.writer import WriterContext
from bot.ui.renderer import Renderer
from tests.bot.tables.driver import table_of


class Watched(TableWriter):
    """Notes under which urgency it would send, and sends nothing."""

    def __init__(self, driver):
        sender = SimpleNamespace(
            scheduler=Scheduler(math.inf), renderer=Renderer(Meter()), refused_reuses=0, delete=AsyncMock()
        )
        context = WriterContext(lambda: driver.now, lambda: None, driver.host.clock, 1.0, sender, Tasks(), Meter())
        posts = Posts(driver.table.id, driver.host.store.messages, sender)
        super().__init__(context, posts, TableChannel(lambda: driver.now, None))
        self.sent = asyncio.Queue()

    async def write(self, urgent):
        await self.compose(self.snapshot, Posted())
        self.sent.put_nowait(CLAIM.get().urgency)
        return False


@asynccontextmanager
async def watched(tmp_path, pace=Pace.LIVE):
    async with table_of(tmp_path, "nucleum", pace=pace) as driver:
        message = Watched(driver)
        yield driver, message
        await message.context.tasks.close()


@pytest.mark.parametrize(("pace", "urgency"), [(Pace.LIVE, Urgency.LIVE), (Pace.DAYS, Urgency.DAYS)])
async def test_a_redraw_is_as_urgent_as_its_table_and_a_click_comes_first(tmp_path, pace, urgency):
    async with watched(tmp_path, pace) as (driver, message):
        message.request()
        assert await message.sent.get() is urgency
        driver.time += HOUR
        message.request()
        assert await message.sent.get() is Urgency.UPKEEP
        await message.attempt()
        assert await message.sent.get() is Urgency.ANSWER


async def test_steps_within_a_turn_wait_and_the_handover_takes_them_along(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "_LINGER", HOUR)
    async with watched(tmp_path) as (driver, message):
        message.request()
        await message.sent.get()
        seat = driver.in_turn
        message.request()
        assert message.claim.urgency is Urgency.ONLOOKER
        await driver.play_until(lambda: driver.in_turn != seat)
        assert message.sent.empty()
        message.request()
        assert await message.sent.get() is Urgency.LIVE
        assert message.sent.empty()


@pytest.mark.parametrize(("age", "counted"), [(0, 0), (HOUR, 1)])
async def test_a_replaced_message_is_deleted_through_its_token_while_that_lasts(tmp_path, age, counted):
    async with watched(tmp_path) as (_, message):
        interaction = SimpleNamespace(delete_original_response=AsyncMock())
        acknowledged = asyncio.create_task(asyncio.sleep(0, True))
        message._token = Token(interaction, acknowledged, 5, time.time() - age)
        await message._replace(Posted(channel_id=1, message_id=5), 1, 6)
        await message.context.tasks.close(patience=30)
        assert message.context.sender.delete.await_count == counted
        assert interaction.delete_original_response.await_count == 1 - counted
