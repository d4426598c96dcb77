"""How even leagues' schedules are, and a round of 64 on the stand-in: `python -m tests.benchmarks.league PART`."""

import argparse
import asyncio
import tempfile
import time

from bot.events.league.pairing import fewest_repeats, fixed_rounds, repeats, table_sizes
from tests.benchmarks.load import ms, table
from tests.benchmarks.measuring import print_table
from tests.standin.limits import DEADLINE
from tests.standin.players import Crowd, Party, gather_round
from tests.standin.process import Process, until
from tests.standin.server import StandIn

PLAYERS, TABLES, OTHER_TABLES, CLICKS_A_SECOND = 64, 16, 6, 3


def schedules():
    rows = []
    for wanted, legal, rounds in ((4, range(2, 5), 4), (4, range(2, 5), 8), (5, range(3, 7), 4)):
        missed, slowest = {}, 0.0
        for count in range(3, PLAYERS + 1):
            sizes, began = [table_sizes(count, wanted, legal)] * rounds, time.process_time()
            tables = [each for tables in fixed_rounds(range(count), sizes, seed=1) for each in tables]
            slowest = max(slowest, time.process_time() - began)
            if over := repeats(tables) - fewest_repeats(sizes):
                missed[count] = over
        told = ", ".join(f"{count}: +{over}" for count, over in missed.items())
        rows.append([f"{rounds} rounds, tables of {wanted}", f"{62 - len(missed)} of 62", told, f"{slowest:.2f} s"])
    print_table("Fixed schedules", ["", "Sizes at the bound", "Repeats beyond it, by size", "Slowest"], rows)


async def announce(discord, channel, people):
    asked = discord.slash(people[0], channel, "event league", when="in 2 minutes", game="nucleum")
    preview = await until(lambda: next((each for each in asked.replies if each.button("Confirm")), None), "a preview")
    discord.click(people[0], preview, preview.button("Confirm"))
    message = await until(
        lambda: next((m for m in channel.messages.values() if m.button("Sign up")), None), "the league"
    )
    for person in people:
        await discord.click(person, message, message.button("Sign up")).answered.wait()
    await until(lambda: f"{PLAYERS} of {PLAYERS}" in message.text, "everybody to be signed up")


async def round_of_64(folder):
    async with StandIn() as discord, Process(discord, folder) as bot:
        channel, people = discord.add_channel(), [discord.add_user(f"Entrant{each}") for each in range(PLAYERS)]
        parties = [Party(discord, game, 3) for game in ("nehemiah", "nocturion", "nucleum") * (OTHER_TABLES // 3)]
        await bot.start()
        await announce(discord, channel, people)
        await gather_round(parties)
        [(starts_at,)] = bot.query("SELECT wake_at FROM events")
        before, during = (Crowd(parties, CLICKS_A_SECOND, seed) for seed in (1, 2))
        await before.play(max(1, starts_at - time.time()))
        counted, too_many, began = discord.counted, discord.refusals[429], time.monotonic()
        playing = asyncio.create_task(during.play())
        await until(lambda: all(map(parties[0].panel, people)), "everybody's panel", patience=300)
        took, counted = time.monotonic() - began, discord.counted - counted
        playing.cancel()
        await asyncio.sleep(DEADLINE)
        [(opened,)] = bot.query("SELECT count(*) FROM tables WHERE guild_id = ?", channel.guild.id)
        threads = sum(each.parent is channel for each in channel.guild.channels)
        assert (opened, threads, bot.errors, discord.malformed) == (TABLES, TABLES, [], [])
    rows = []
    for name, crowd in (("Before", before), ("While it opens", during)):
        waits = [(each.acknowledged_at or float("inf")) - each.sent_at for each in crowd.clicks]
        redraws = [each.redrawn_at - each.sent_at for each in crowd.clicks if each.redrawn_at]
        rows.append([name, len(waits), ms(waits, 0.5, 0.99, 1), len(redraws), ms(redraws, 0.5, 0.99)])
    table(
        f"{OTHER_TABLES} other tables",
        ["", "Clicks", "Acknowledged, ms p50 / p99 / most", "Redrawn", "ms p50 / p99"],
        rows,
        f"{TABLES} tables and {PLAYERS} panels in {took:.0f} s, with {counted} counted requests. "
        f"{discord.refusals[429] - too_many} were answered with a 429.",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["schedules", "round"])
    if parser.parse_args().part == "schedules":
        schedules()
    else:
        with tempfile.TemporaryDirectory() as temporary:
            asyncio.run(round_of_64(temporary))
