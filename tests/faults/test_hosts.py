"""A host's clock, shards, log and scripts."""

import asyncio
import re
import subprocess
import sys
import time

import pytest

from tests.standin.process import until


@pytest.mark.parametrize("minutes", [14, 70, -70])
async def test_a_wrong_clock_changes_nothing_for_players(discord, first_day, caplog, minutes):
    discord.set_host_clock(fast_by=60 * minutes)
    party = await first_day.game()
    table = party.message
    first_day.client.services.dispatcher._tables[1].table._token = None
    await first_day.move(party)
    assert party.message is table, "a new message is not taken for an old one"
    assert "Nehemiah" in await first_day.slash(party.users[0], party.channel, "hand")
    clock = first_day.client.host.clock
    assert clock.to_unix(clock.now()) == pytest.approx(time.time() - 60 * minutes, abs=30)
    assert len(re.findall(f"clock is \\d+ s {'fast' if minutes > 0 else 'slow'}", caplog.text)) == 1


async def test_the_service_clock_runs_only_while_every_shard_is_connected(discord, first_day):
    channel, ann = discord.add_channel(), discord.add_user("Ann")
    gateway = discord.gateway
    gateway.shards, gateway.held[1] = 2, asyncio.Event()
    await first_day.start()
    await first_day.slash(ann, discord.dm_of(ann), "help")
    clock = first_day.client.host.clock
    assert not clock.running
    gateway.held[1].set()
    await until(lambda: clock.running, "the last shard")
    assert "/play" in await first_day.slash(ann, channel, "help")
    gateway.drop(shard=1)
    await until(lambda: gateway.resumes and clock.running, "the shard to resume")


async def test_the_log_names_a_faulty_field_and_quotes_nothing(discord, first_day, caplog):
    fields = {"0.options.1.description": ("BASE_TYPE_BAD_LENGTH", "a secret")}
    discord.fail("sync_commands", 50035, fields=fields)
    await first_day.start()
    assert "0.options.1.description: BASE_TYPE_BAD_LENGTH" in caplog.text
    assert f"rejected /{first_day.client.tree.get_commands()[0].name}," in caplog.text
    discord.mend()
    await first_day.client.tree.sync()
    discord.fail("edit_reply", 50035, times=1, fields={"components.0.content": ("BASE_TYPE_MAX_LENGTH", "a secret")})
    await first_day.slash(discord.add_user("Ann"), discord.add_channel(), "help")
    assert "components.0.content: BASE_TYPE_MAX_LENGTH" in caplog.text
    assert "a secret" not in caplog.text


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio\n"
        "from bot.tables.workers import Worker\n"
        "print('a bot starts', flush=True)\n"
        "async def main():\n"
        "    print(await (worker := Worker()).run(80, abs, -7))\n"
        "    await worker.close()\n"
        "asyncio.run(main())\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == ["a bot starts", "7"]
