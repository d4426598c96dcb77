"""A table that nobody can move on closes itself, and frees its channel."""

from unittest.mock import patch

import pytest

from bot.store.records import Motion, Status
from bot.tables import erasing, lifecycle, seats
from bot.tables.paces import DAY
from tests.bot.harness import open_world
from tests.bot.tables.driver import table_of


def vacate(change, user_id):
    seats.vacate(change, user_id, "left the server")


@pytest.mark.parametrize("game", ["nehemiah", "nodwick"])
@pytest.mark.parametrize("leave", [seats.resign, erasing.erase, vacate])
@pytest.mark.parametrize("stop", ["pause", "accident", "sleep"])
async def test_a_stopped_table_ends_when_its_last_person_goes(tmp_path, game, leave, stop):
    async with table_of(tmp_path, game, 1, 2) as at:
        if stop == "accident":
            async with at.edit() as change:
                lifecycle.interrupt(change, "Its channel is gone.")
        else:
            await at.agree(Motion.PAUSE)
            await at.wait(3 * DAY if stop == "sleep" else 0)
        await at.act(leave, at.table.present()[0])
        assert at.table.status is Status.FINISHED
        assert await at.host.store.tables.in_channel(1) is None


async def test_a_moderator_can_still_fill_the_seats_of_a_table_that_they_paused(tmp_path):
    async with table_of(tmp_path, "nehemiah", 1, 1) as at:
        async with at.edit() as change:
            lifecycle.pause(change, "A moderator decided that.", by_moderator=True)
        await at.act(vacate, at.table.present()[0])
        assert at.table.status is Status.PAUSED
        await at.wait(3 * DAY)
        assert await at.host.store.tables.in_channel(1) is None


async def test_a_table_that_was_stored_stranded_ends_at_start_up(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1)
        await ann.more("Pause")
        with patch("bot.tables.lifecycle.follow_seats"):
            await ann.more("Resign")
        assert (await world.snapshot()).table.status is Status.PAUSED
        await world.restart()
        assert "Join" in (await ann.slash("play", game="nucleum")).message.labels
