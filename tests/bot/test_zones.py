from datetime import UTC, datetime

import pytest

from bot import zones
from bot.store.users import User
from bot.tables.quiet_hours import is_quiet
from tests.bot.harness import open_world

WINTER, SUMMER = (datetime(2026, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))


@pytest.mark.parametrize(
    ("typed", "winter", "summer"),
    [
        ("GMT+2", "14:00", "14:00"),
        ("utc −5", "07:00", "07:00"),
        ("UTC-05:00", "07:00", "07:00"),
        ("+5:30", "17:30", "17:30"),
        ("UTC", "12:00", "12:00"),
        ("CET", "13:00", "14:00"),
        ("EST", "07:00", "08:00"),
        ("pst", "04:00", "05:00"),
        ("Mumbai", "17:30", "17:30"),
        ("Delhi", "17:30", "17:30"),
        ("Beijing", "20:00", "20:00"),
        ("São Paulo", "09:00", "09:00"),
        ("new york", "07:00", "08:00"),
        ("London", "12:00", "13:00"),
        ("Poland", "13:00", "14:00"),
        ("California", "04:00", "05:00"),
        ("america/argentina/buenos_aires", "09:00", "09:00"),
        ("Etc/GMT-2", "14:00", "14:00"),
    ],
)
def test_a_zone_means_what_was_meant_all_year(typed, winter, summer):
    (place,) = zones.meanings(typed, WINTER)
    assert (zones.local_time(place.zone, WINTER), zones.local_time(place.zone, SUMMER)) == (winter, summer)
    assert zones.suggestions(typed, WINTER)[0] == place


@pytest.mark.parametrize("typed", ["", "Atlantis", "UTC+15", "GMT+2:07", "../../etc/passwd", "🙂"])
def test_nonsense_is_no_zone(typed):
    assert not zones.meanings(typed, WINTER)


def test_whatever_is_suggested_can_be_picked():
    for place in zones.suggestions("", WINTER):
        assert [each.zone for each in zones.meanings(place.zone, WINTER)] == [place.zone]


@pytest.mark.parametrize(
    ("stored", "name", "hour"), [("Etc/GMT+2", "UTC-2", 10), ("EST", "EST", 7), ("CET", "CET", 14)]
)
def test_a_zone_stored_by_the_release_keeps_its_meaning(stored, name, hour):
    assert zones.zone_name(stored) == name
    assert is_quiet(User(quiet_from=hour, quiet_until=hour + 1, timezone=stored), SUMMER)


async def test_the_answer_shows_the_local_time_and_asks_if_in_doubt(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")  # It is midnight.
        (suggested,) = await ann.suggestions("settings", "timezone", "GMT+2")
        assert suggested["name"] == "UTC+2 · 02:00"
        assert "**02:00** in your time zone, UTC+2" in (await ann.slash("settings", timezone=suggested["value"])).text
        asked = await ann.slash("settings", timezone="CST")
        assert "**08:00**" in (await ann.pick(asked, "CST (Asia/Shanghai)")).text


async def test_quiet_until_stays_when_quiet_from_changes(tmp_path):
    async with open_world(tmp_path) as world:
        ann, users = world.person("Ann"), world.bot.host.store.users
        first = await ann.pick(await ann.slash("settings"), "Quiet from 23:00")
        card = await ann.pick(first, "Quiet until 06:00")
        for start in ("Quiet from 21:00", "No quiet hours", "Quiet from 22:00"):
            card = await ann.pick(card, start)
            assert (await users.get(ann.id)).quiet_until == 6
        assert "now end at 21:00" in (await ann.pick(card, "Quiet from 12:00")).said
        assert "1 to 12 hours" in (await ann.pick(first, "Quiet until 09:00")).said
