import math
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.lines import Claim, Room, Urgency
from bot.store.messages import Posted
from bot.store.records import Pace
from bot.ui.delivery.posts import Posts
from tests.bot.tables.driver import TABLE, table_of


async def ring(driver):
    """Let the first reminder fall due at a table that is not in memory. Returns the version that its alarm saves."""
    driver.host.drop(TABLE)
    driver.time = await driver.host.store.tables.next_alarm(-1)
    driver.host._alarms.clear()
    driver.host._alarms.set(driver.time)
    return driver.table.version + 1


async def saved(driver, version, tries=2000):
    for _ in range(tries):
        if await driver.database.value("SELECT version FROM tables") == version and not driver.host._alarms._waking:
            return True
    return False


@pytest.mark.parametrize(("pace", "waits"), [(Pace.DAYS, True), (Pace.LIVE, False)])
async def test_only_a_table_over_days_waits_for_a_backlog_and_leaves_memory_again(tmp_path, pace, waits):
    async with table_of(tmp_path, "nehemiah", pace=pace) as driver:
        driver.host.delivery = backlog = Room(1, math.inf)
        async with backlog.entered(Claim(Urgency.LIVE)):
            version = await ring(driver)
            assert await saved(driver, version, 100 if waits else 2000) != waits
        assert await saved(driver, version)
        assert driver.host.resident == (not waits)


async def test_a_table_that_is_clicked_while_its_alarm_rings_stays_in_memory(tmp_path):
    class Clicker:
        def changed(self, snapshot, only=None, *, recovering=False):
            with pytest.raises(StopIteration):
                driver.host.get(TABLE).send(None)

        def forget(self, table_id):
            pass

    async with table_of(tmp_path, "nehemiah", pace=Pace.DAYS) as driver:
        driver.host.listeners.append(Clicker())
        assert await saved(driver, await ring(driver))
        assert driver.host.resident == 1


async def test_whatever_first_changes_a_table_after_a_crash_has_all_its_messages_checked(tmp_path):
    heard = []

    async with table_of(tmp_path, "nucleum") as driver:
        await driver.restart()
        driver.host.listeners.append(
            SimpleNamespace(changed=lambda _, only, recovering: heard.append((only, recovering)))
        )
        await driver.move()
        await driver.host.open()
    assert heard[0] == (None, True)
    assert not any(recovering for _, recovering in heard[1:])


async def test_digests_that_a_click_read_before_the_recovery_are_doubted_too():
    store = SimpleNamespace(of_table=AsyncMock(return_value={"table": Posted(digest="before the crash")}))
    posts = Posts(TABLE, store, None)
    posted = await posts.get("table")
    posts.recover()
    assert posted.digest == ""
