"""The real process opens many tables by itself, and is killed while Discord makes a thread."""

import asyncio
import os
import signal

from bot.store.database import Database
from bot.store.openings import Plan, request
from bot.store.records import Person
from tests.standin.process import until

TABLES = 3


async def test_a_kill_before_the_answer_leaves_no_thread_and_no_table_twice(discord, bot, monkeypatch):
    channel, database = discord.add_channel(), await Database.open(bot.database)
    async with database.transaction() as db:
        for number in range(TABLES):
            people = tuple(Person(discord.add_user(name).id, name) for name in ("Ann", "Bob"))
            plan = Plan(guild_id=channel.guild.id, channel_id=channel.id, game="nehemiah", name="Round", people=people)
            await request(db, f"round:{number}", plan)
    await database.close()
    add_thread, threads, killed = discord.add_thread, [], asyncio.Event()

    def add_and_kill(*arguments, **options):
        threads.append(add_thread(*arguments, **options))
        if len(threads) == 2:
            os.kill(bot.pid, signal.SIGKILL)
            killed.set()
        return threads[-1]

    monkeypatch.setattr(discord, "add_thread", add_and_kill)
    await bot.start()
    await until(killed.is_set, "the second thread")
    await bot.ended()
    await bot.start()
    await until(lambda: len(bot.query("SELECT 1 FROM openings WHERE heard = 'playing'")) == TABLES, "all the tables")
    assert bot.query("SELECT channel_id FROM tables ORDER BY id") == [(thread.id,) for thread in threads]
    assert (bot.errors, discord.refusals[429]) == ([], 0)
