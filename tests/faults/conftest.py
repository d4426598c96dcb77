import pytest

from tests.faults.first_day import FirstDay
from tests.standin.process import Process
from tests.standin.server import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord
    assert discord.malformed == []


@pytest.fixture
async def bot(discord, tmp_path):
    async with Process(discord, tmp_path) as bot:
        yield bot
        print(bot.output)  # pytest shows it if the test failed


@pytest.fixture
async def first_day(discord, tmp_path, monkeypatch, caplog):
    day = FirstDay(discord, tmp_path, monkeypatch)
    yield day
    await day.close()
    assert not [
        each for each in caplog.get_records("call") if each.levelname == "ERROR" and each.name != "discord.shard"
    ]
