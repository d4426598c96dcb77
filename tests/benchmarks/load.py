"""The real process under simulated load, against the stand-in: `python -m tests.benchmarks.load`. Linux only.

The stages share one set of tables, and take about 20 minutes. A stage of 0 seconds is skipped.
"""

import argparse
import asyncio
import gc
import itertools
import math
import os
import platform
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

from tests.benchmarks import archive
from tests.benchmarks.bursts import League, Reviews, SlowTables
from tests.benchmarks.measuring import print_table, verdict
from tests.benchmarks.rush import Hall, ms, quantile
from tests.standin.players import gather_round
from tests.standin.process import Process, until
from tests.standin.server import StandIn, Weather

ROOT = Path(__file__).resolve().parents[2]
WARMING, SETTLING, STEP = 20, 45, 1.25
STORED = (1_000, 10_000)
MOST_GROWTH, MOST_MEGABYTES = 1.2, 500

table = partial(print_table, timed=False)


def latencies(rush):
    return [ms(waits, 0.5, 0.99) for waits in rush.waits.values()]


async def ceiling(hall, bot, arguments):
    # After a restart every player is pinged and looked up once, and has no token, which takes a minute to pass.
    await hall.rush(bot, arguments.first, SETTLING)
    rows = []
    for rate in (round(arguments.first * STEP**number) for number in itertools.count()):
        rush = await hall.rush(bot, rate, arguments.step)
        cpu = f"{rush.cores / rush.rate * 1000:.1f} ({rush.loop_cores / rush.rate * 1000:.1f})"
        figures = f"{rush.stand_in_cores:.2f}", f"{rush.requests.total() / rush.seconds:.0f}"
        held = rush.holds(rate, hall.measures)
        after = f"{rush.current_after:.1f} s", f"{max(rush.megabytes):.0f}", "yes" if held else "**no**"
        rows.append([f"{rush.rate:.1f} of {rate}", *latencies(rush), cpu, *figures, *after])
        if not held:
            break
    header = ["CPU ms a click (the loop's)", "Stand-in's cores", "Counted requests/s", "All current", "MB", "Held"]
    table(f"The ceiling, {arguments.step} s a step; ms p50 / p99", ["Clicks/s", *rush.waits, *header], rows)


async def steady(hall, bot, arguments, seconds):
    rush = await hall.rush(bot, arguments.rate, seconds)
    clicks, turns = len(rush.clicks), len(rush.handovers)
    rows = [
        ["Played", f"{clicks:,} clicks and {turns:,} handovers in {rush.seconds:.0f} s"],
        *([f"{name}, ms p50 / p99", shown] for name, shown in zip(rush.waits, latencies(rush), strict=True)),
        ["Not acknowledged within 3 s", f"{rush.late}"],
        ["CPU ms a click", f"{rush.cores / rush.rate * 1000:.1f}"],
        ["Of that, the event loop", f"{rush.loop_cores / rush.rate * 1000:.1f}"],
        ["Counted requests a click", f"{rush.requests.total() / clicks:.2f}"],
        *([f"Of those, {name}", f"{count / clicks:.3f}"] for name, count in rush.requests.items()),
        ["Answered with a 429", f"{rush.too_many}"],
        ["Most memory, MB", f"{max(rush.megabytes):.0f}"],
    ]
    table("Steady play", ["", ""], rows)
    return rush


async def beside(burst, hall, bot, arguments, quiet):
    rush = await hall.rush(bot, arguments.rate, arguments.burst, burst.over)
    rush = rush.since(burst.began_at or math.inf)
    rows = [
        [name, ms(waits, 0.5, 0.99), f"{quantile(waits, 0.99) / quantile(quiet.waits[name], 0.99):.2f}×"]
        for name, waits in rush.waits.items()
    ]
    done = f"done in {burst.took:.0f} s" if burst.took else f"{burst.done_so_far()} of {burst.total} done"
    facts = f"{len(rush.clicks):,} clicks, {len(rush.handovers)} handovers, {max(rush.megabytes):.0f} MB"
    table(f"{burst.name}: {done}; {facts}, {rush.too_many} 429s", ["", "ms p50 / p99", "p99 to steady play's"], rows)


async def start_up(hall, bot):
    """Seconds from launching the process to its answer to a command that reads the database."""
    began, party = time.monotonic(), hall.turn_based[0]
    await bot.start()
    asked = hall.discord.slash(party.users[0], party.channel, "games")
    await until(asked.answered.is_set, "an answer")
    return time.monotonic() - began


def running(hall):
    return [party.table for party in hall.turn_based if party.table]


async def stored(hall, bot, arguments):
    """Leaves the bot running, on the larger database."""
    guilds, originals = [hall.discord.add_channel().guild for _ in range(100)], running(hall)
    starts, rushes = defaultdict(list), defaultdict(list)
    # The live games grow as they are played, so each size gets the same mean place in the order.
    for total in (*reversed(STORED), *STORED):
        await bot.stop()
        archive.empty(bot.database, guilds)
        archive.fill(bot.database, total, originals, guilds)
        os.sync()  # or the bot's first commits would wait for the filling to reach the disk
        starts[total].append(await start_up(hall, bot))
        await bot.stop()
        starts[total].append(await start_up(hall, bot))
        await hall.rush(bot, arguments.rate, min(arguments.stored, WARMING))
        rushes[total].append(await hall.rush(bot, arguments.rate, arguments.stored))

    def column(total):
        figures = {}
        for name, share in itertools.product(rushes[total][0].waits, (50, 99)):
            waits = [seconds for rush in rushes[total] for seconds in rush.waits[name]]
            figures[f"{name} p{share}, ms"] = quantile(waits, share / 100) * 1000
        figures["Start-up, ms, median of 4"] = statistics.median(starts[total]) * 1000
        return figures | {"Most memory, MB": max(max(rush.megabytes) for rush in rushes[total])}

    few, many = map(column, STORED)
    table(
        f"Stored games, twice {arguments.stored} s each; the larger database has {bot.database.stat().st_size:,} bytes",
        ["", *(f"{total:,}" for total in STORED), "Ratio", f"Within {MOST_GROWTH}×"],
        [
            [
                name,
                f"{few[name]:,.1f}",
                f"{value:,.1f}",
                f"{(ratio := value / few[name]):.2f}",
                verdict(ratio <= MOST_GROWTH),
            ]
            for name, value in many.items()
        ],
    )


async def soak(hall, bot, arguments):
    await hall.add_experts()
    rush = await hall.rush(bot, arguments.rate, arguments.soak)
    samples, half = rush.megabytes, rush.megabytes[len(rush.megabytes) // 2 :]
    slope = statistics.linear_regression(range(len(half)), half).slope * len(samples) / rush.seconds * 3600
    sixths = [samples[len(samples) * each // 6 : len(samples) * (each + 1) // 6] for each in range(6)]
    table(
        f"Soak: {len(rush.clicks):,} clicks in {rush.seconds:.0f} s, {rush.late} of them acknowledged late",
        ["Sixth", *"123456", f"Most (target {MOST_MEGABYTES})", "MB an hour, second half"],
        [["Mean MB", *(f"{statistics.fmean(each):.0f}" for each in sixths), f"{max(samples):.0f}", f"{slope:+.0f}"]],
    )


async def open_hall(hall, bot, tree):
    await bot.start()
    await gather_round(hall.parties, at_once=8)
    # The restart also drops the tokens of the Start clicks, as their expiry does in any longer game.
    await bot.stop()
    script = "import sys; from tests.benchmarks.archive import fast_forward; fast_forward(sys.argv[1])"
    mover = await asyncio.create_subprocess_exec(sys.executable, "-c", script, bot.database, cwd=tree, env=bot.settings)
    assert await mover.wait() == 0
    await bot.start()
    await until(lambda: not bot.query("SELECT 1 FROM tables WHERE shown < version AND game != 'nodwick'"), "redraws")


async def measure(arguments, folder, tree):
    """`tree` is the checkout whose bot is run."""
    path = os.pathsep.join(map(str, (tree, tree / "bot/public")))
    async with StandIn() as discord, Process(discord, folder, PYTHONPATH=path) as bot:
        hall = Hall(discord, arguments.tables, this_version=tree == ROOT)
        discord.strict_menus = hall.this_version
        slow = SlowTables(discord) if arguments.burst else None
        league, reviews = (League(discord), Reviews(discord)) if slow and hall.this_version else (None, None)
        await open_hall(hall, bot, tree)
        print(f"The tables are open. The bot's process is {bot.pid}.", file=sys.stderr)
        if reviews:
            await reviews.play()
        discord.weather = Weather(latency=arguments.latency / 1000)
        gc.freeze()
        gc.set_threshold(100_000, 50, 1000)  # the stand-in's own pauses would count as the bot's latency
        await hall.rush(bot, arguments.rate, WARMING)
        if arguments.step:
            await ceiling(hall, bot, arguments)
        if arguments.seconds:
            seconds = await league.announce(bot, 1 + arguments.seconds // 60) - 10 if league else arguments.seconds
            during = partial(beside, hall=hall, bot=bot, arguments=arguments)
            during = partial(during, quiet=await steady(hall, bot, arguments, seconds))
            if league:
                await during(league.round())
                await during(reviews.ask())
            if slow:
                await during(slow.reposts(bot, running(hall)))
                await during(slow.pings())
        if arguments.stored and hall.this_version:
            await stored(hall, bot, arguments)
        if arguments.soak and hall.this_version:
            await soak(hall, bot, arguments)
        await bot.stop()
        print(f"\nThe bot logged {len(bot.errors)} errors, and made {len(discord.malformed)} malformed requests.")
        if failed := bool(bot.errors or discord.malformed):
            print(*bot.lines[-200:], *discord.malformed[:20], sep="\n", file=sys.stderr)
        return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    for flag, default, meaning in (
        ("--tables", 100, "turn-based tables"),
        ("--rate", 20, "clicks a second, 6 of them at the real-time table"),
        ("--latency", 0, "milliseconds that the stand-in adds to a round trip"),
        ("--first", 40, "clicks a second at which the search for the ceiling begins"),
        ("--step", 45, "seconds at each rate of that search"),
        ("--seconds", 120, "of steady play, with which the bursts are compared"),
        ("--burst", 200, "seconds at most for each burst"),
        ("--stored", 0, "seconds of each round with 1,000 or 10,000 stored games"),
        ("--soak", 0, "seconds of watching the memory"),
    ):
        parser.add_argument(flag, type=int, default=default, metavar="N", help=meaning)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="then measure the bot of another version too")
    arguments = parser.parse_args()
    if arguments.tables < 1 or min(arguments.rate, arguments.first) <= 6:
        parser.error("it takes at least 1 table and 7 clicks a second")
    sys.stdout.reconfigure(line_buffering=True)
    failed = False
    for tree in filter(None, (ROOT, arguments.beside)):
        print(
            f"\n## Load: {tree.name}\n\n{arguments.tables} turn-based tables and one in real time; {arguments.latency} "
            f"ms added latency; {os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}; "
            f"load average before the run {os.getloadavg()[0]:.1f}."
        )
        with tempfile.TemporaryDirectory() as folder:
            failed |= asyncio.run(measure(arguments, folder, tree.resolve()))
    return failed


if __name__ == "__main__":
    raise SystemExit(main())
