"""Each fault at its smallest. The stand-in's deadline is long, so that a busy machine fails nothing."""

import sys

import pytest

from engines import GAMES
from tests.faults import scenarios
from tests.faults.scenarios import TURN_BASED, an_evening
from tests.standin.server import Weather

PATIENT = 60.0
ONE_OF_EACH_KIND = [TURN_BASED[0], *(key for key in GAMES if key not in TURN_BASED)]


async def test_sigkill_loses_no_move_and_repeats_none(tmp_path):
    async with an_evening(tmp_path, GAMES, deadline=PATIENT) as evening:
        await scenarios.kills(evening, 3)
    assert evening.traced


async def test_sigterm_in_mid_play_exits_cleanly(tmp_path):
    async with an_evening(tmp_path, ONE_OF_EACH_KIND, deadline=PATIENT) as evening:
        await scenarios.stops(evening, 1)


async def test_play_goes_on_after_a_gateway_drop(tmp_path):
    async with an_evening(tmp_path, ONE_OF_EACH_KIND, deadline=PATIENT) as evening:
        await scenarios.gateway_drops(evening, 2)
        assert evening.discord.gateway.logins == 1


@pytest.mark.parametrize(
    "weather", [Weather(errors=1), Weather(limited=0.8), Weather(latency=0.1, dropped=0.5)], ids=["5xx", "429", "cut"]
)
async def test_messages_heal_after_failed_requests(tmp_path, weather):
    async with an_evening(tmp_path, ONE_OF_EACH_KIND, deadline=PATIENT) as evening:
        await scenarios.bad_weather(evening, weather, 1.5)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_moves_clearly_and_then_play_goes_on(tmp_path):
    async with an_evening(tmp_path, ONE_OF_EACH_KIND, deadline=PATIENT) as evening:
        await scenarios.full_disk(evening, 1)


async def test_the_computer_plays_on_when_its_search_process_dies(tmp_path):
    async with an_evening(tmp_path, TURN_BASED[:1], hard=1, deadline=PATIENT) as evening:
        await scenarios.dead_searches(evening, 1)


async def test_no_message_is_lost_when_the_drawing_process_dies(tmp_path):
    async with an_evening(tmp_path, TURN_BASED[:1], drawers=1, deadline=PATIENT) as evening:
        await scenarios.dead_drawers(evening, 1)


async def test_a_flooding_user_is_slowed_and_nobody_else(tmp_path):
    async with an_evening(tmp_path, TURN_BASED[:1] * 2, deadline=PATIENT) as evening:
        await scenarios.flood(evening, 1)
