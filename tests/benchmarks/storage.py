"""What a finished game takes, the event loop's longest steps, ten times the data, and stopping during a backup.

With `--release CHECKOUT`, the same measures run on that code too, whose dependencies must be installed.
`backup` needs three times its size on the disk.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from bot.store.backups import back_up, backups
from bot.store.schema import VERSION, migrate
from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.harness import open_world
from tests.standin.players import Crowd, Party, gather_round
from tests.standin.process import Process, until
from tests.standin.server import StandIn

PACKS = VERSION >= 3
TURN_BASED = [key for key, game in GAMES.items() if not game.realtime]
NAMES = ("Annabelle", "Bartholomew", "Clementine", "Dmitri")
ENTRIES, RATED, OWN_GAMES = 20_000, 5000, 1000
_PARTS = (
    "SELECT avg(length(log)), avg(length(states)), (SELECT sum(length(record)) FROM reviews WHERE table_id = 1) "
    "FROM packs"
)


def print_table(title, header, rows):
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


async def play(world, people, game, table_id, level=Level.EASY):
    """Four people's game, with a computer's moves."""
    await world.start(game, people)
    rng, over = Rng.seeded(table_id), False
    while not over:
        await world.wait(3 if GAMES[game].realtime else 0)
        with world.env._bot_scope():
            async with world.bot.host.edit(table_id) as change:
                for seat in range(4) if change.game.realtime else [None] * 5000:
                    if change.running and change.state.outcome() is None:
                        seat = change.state.waiting_for()[0] if seat is None else seat
                        able = seat in change.state.may_act()
                        if able and (move := advise(change.game, change.state, seat, level, rng).move):
                            change.play(seat, move)
        over = change.table.status.over
    await world.wait(2)


async def review(world, people, table_id):
    """Everybody reviews the first game. The later ones get copies, since a review takes longer than a game."""
    if table_id > 1:
        world.sql("INSERT INTO reviews SELECT ?, seat, record FROM reviews WHERE table_id = 1", table_id)
        return
    for person in people:
        await person.press(await person.slash("replay", table=1), "Review")
    assert len(world.sql("SELECT 1 FROM reviews")) == 1 + len(people)


def file_size(world):
    world.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    return world.database.stat().st_size


async def size(folder, arguments):
    rows = []
    for game in arguments.game or GAMES:
        (folder / game).mkdir()
        async with open_world(folder / game) as world:
            people, sizes = [world.person(name) for name in NAMES], []
            for table_id in range(1, arguments.games + 2):
                await play(world, people, game, table_id, arguments.level)
                await world.wait(120)
                if PACKS:
                    await review(world, people, table_id)
                sizes.append(file_size(world))
            parts = world.sql(_PARTS)[0] if PACKS else ()
        whole = (sizes[-1] - sizes[0]) / arguments.games
        rows.append((GAMES[game].title, *(f"{each / 1000:.1f}" for each in (whole, *parts))))
    header = "Game", "kB (target 30)", *(("Log", "States", "Reviews") if PACKS else ())
    print_table(f"The file's growth for each of {arguments.games} games", header, rows)


@contextmanager
def timed_steps():
    """The CPU time of each callback on the loop's thread, simcord's included."""
    steps, run = [], asyncio.Handle._run

    def timed(handle):
        began = time.thread_time()
        run(handle)
        steps.append(time.thread_time() - began)

    with patch.object(asyncio.Handle, "_run", timed):
        yield steps


def copy_rows(db, name, original, numbers, **changes):
    """`changes` are SQL, in which `n` is the copy's number."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
    key = "id" if name == "tables" else "table_id"
    values = ", ".join((changes | {key: "n"}).get(column, f"{name}.{column}") for column in columns)
    db.execute(
        f"INSERT INTO {name} SELECT {values} FROM (SELECT value AS n FROM json_each(?)) CROSS JOIN {name} "
        f"WHERE {name}.{key} = ?",
        (json.dumps(list(numbers)), original),
    )


def inflate(database, guild_id):
    """Table 1's log repeats itself, its players have many more games, and the leaderboard fills."""
    with closing(sqlite3.connect(database)) as db, db:
        record = "CAST(json_set(CAST(record AS TEXT), '$.id', n) AS BLOB)"
        for name in ("tables", "players", "results"):
            copy_rows(db, name, 1, range(2, OWN_GAMES + 1), record=record, packed="1")
        entries = [json.loads(data) for (data,) in db.execute("SELECT entry FROM log WHERE kind = 'event'")]
        [(logged,)] = db.execute("SELECT max(number) FROM log")
        for number in range(logged + 1, ENTRIES + 1):
            entry = json.dumps(entries[number % len(entries)] | {"number": number}).encode()
            db.execute("INSERT INTO log VALUES (1, ?, 'event', ?)", (number, entry))
        db.execute(
            "UPDATE tables SET record = CAST(json_set(CAST(record AS TEXT), '$.logged', ?) AS BLOB) WHERE id = 1",
            (ENTRIES,),
        )
        rng = random.Random(1)
        db.executemany(
            "INSERT INTO ratings VALUES (?, 'nucleum', ?, ?, ?, 4, 9)",
            [(guild_id, number, f"Player {number}", rng.gauss(25, 5)) for number in range(1, RATED - 3)],
        )


async def steps(folder, arguments):
    rows = {}

    async def measure(name, work):
        gc.collect()
        with timed_steps() as taken:
            await asyncio.sleep(0)
            reply = await work
            await asyncio.sleep(0)
        rows.setdefault(name, []).append(max(taken))
        return reply

    async with open_world(folder) as world:
        ann, *_ = people = [world.person(name) for name in NAMES]
        outsider, elsewhere = world.person("Eve"), world.guild.create_text_channel("chat")
        await play(world, people, "nucleum", 1)
        await world.restart(meanwhile=lambda: inflate(world.database, world.guild.id))
        await ann.slash("leaderboard", game="nucleum")
        gc.freeze()
        gc.set_threshold(5000, 5, 40)
        for _ in ("as rows", "packed"):
            world.bot.host.drop(1)
            replay = await measure("Loading, and the replay's start", ann.slash("replay", table=1))
            step = await measure("A step of the replay", ann.press(replay, "Next"))
            await measure("The replay's end, with its recap", ann.pick(step, "The end"))
            await measure("A page of the log", ann.press(step, "Log"))
            await measure("Export", ann.press(step, "Export"))
            board = await measure("A page of the leaderboard", ann.slash("leaderboard", game="nucleum"))
            await measure("A page of the leaderboard", ann.press(board, "Next"))
            await measure("`/stats`", ann.slash("stats"))
            await measure("`/stats`", outsider.slash("stats", elsewhere, player=ann.member))
            if PACKS:
                world.sql("DELETE FROM reviews")
                await measure("Review", ann.press(await ann.slash("replay", table=1), "Review"))
                await measure("Download my data", ann.press(await ann.slash("settings"), "Download my data"))
            await measure("Packing", world.wait(120))
        assert not PACKS or world.sql("SELECT table_id FROM packs") == [(1,)]
        asked = await ann.press(await ann.slash("settings"), "Erase my data")
        await measure("Erasing", ann.press(asked, "Erase"))
        assert not world.sql("SELECT 1 FROM players WHERE user_id = ?", ann.id)
    print_table(
        f"The loop's longest step, in CPU time: {ENTRIES:,} entries, {RATED:,} rated players, {OWN_GAMES:,} games",
        ("Doing", "ms (target 20)"),
        [(name, f"{1000 * max(taken):.1f}") for name, taken in rows.items()],
    )


async def among_piles(folder, rows):
    """The bot's own process, without its drawing: CPU ms to its first answer and for a click, and its MB."""
    from tests.bot.store.pile import pile_up

    async with StandIn() as discord, Process(discord, folder) as bot:
        migrate(bot.database)
        pile_up(bot.database, 1, rows)
        with closing(sqlite3.connect(bot.database)) as db, db:
            db.execute("UPDATE queue SET since = NULL")  # Matching those who wait now is work, and not storage.
        for guild_id in (1, 2):  # or the bot would take itself for removed, and pause their tables
            discord.add_channel().guild.id = guild_id
        await bot.start()
        process, parties = bot.family()[0], [Party(discord, game, 3) for game in TURN_BASED * 3]
        await until(discord.slash(parties[0].users[0], parties[0].channel, "games").answered.is_set, "an answer")
        started = sum(process.cpu_times()[:2])
        await gather_round(parties)
        crowd, before = Crowd(parties, 15), sum(process.cpu_times()[:2])
        await crowd.play(20)
        click = (sum(process.cpu_times()[:2]) - before) / len(crowd.clicks)
        megabytes = process.memory_info().rss / 1e6
        assert await bot.stop() == 0
        assert not [*bot.errors, *(line for line in bot.lines if " WARNING " in line)]
    return 1000 * started, 1000 * click, megabytes


async def growth(folder, arguments):
    runs = {3000: [], 30_000: []}
    for number, rows in enumerate([*runs, *reversed(runs)]):
        runs[rows].append(await among_piles(folder / str(number), rows))
    few, many = (map(fmean, zip(*each, strict=True)) for each in runs.values())
    names = "Start to first answer, ms of CPU", "A click, ms of CPU", "Memory, MB"
    print_table(
        "Ten times the games, queues and events; the mean of two runs",
        ("The bot's own process", "9,000 games", "90,000 games", "Ratio (target 1.2)"),
        [(name, f"{a:.1f}", f"{b:.1f}", f"{b / a:.2f}") for name, a, b in zip(names, few, many, strict=True)],
    )


class Watched(threading.Event):
    """Notes each moment at which a backup could have stopped."""

    def __init__(self):
        super().__init__()
        self.looks = [time.monotonic()]

    def is_set(self):
        self.looks.append(time.monotonic())
        return False


async def backup(folder, arguments):
    async with open_world(folder) as world:
        await play(world, [world.person(name) for name in NAMES], "nucleum", 1)
    database, copies = world.database, 1
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; DELETE FROM messages;")
        while database.stat().st_size < arguments.gigabytes * 1e9:
            for name in ("tables", "log", "checkpoints"):
                copy_rows(db, name, 1, range(copies + 1, copies + 101))
            copies += 100
        db.execute("INSERT OR REPLACE INTO meta VALUES ('upkeep_at', 0)")
    with database.open("r+b") as file:
        os.fsync(file.fileno())
    kept, rows = folder / "backups", [("Database", f"{database.stat().st_size / 1e9:.2f} GB, {copies:,} games")]
    async with StandIn() as discord, Process(discord, folder) as bot:
        await bot.start()
        await until(lambda: list(kept.glob(".*.partial")), "the backup to begin", 120)
        await asyncio.sleep(5)
        began = time.monotonic()
        assert await bot.stop() == 0
        rows.append(("SIGTERM to exit, 5 s into the backup (target 5 s)", f"{time.monotonic() - began:.1f} s"))
        rows.append(("Files left in `backups/`", str(len(list(kept.iterdir())))))
    if PACKS:
        stop, cpu = Watched(), time.process_time()
        back_up(database, "daily", stop)
        gap = max(after - before for before, after in pairwise([*stop.looks, time.monotonic()]))
        rows.append(("A whole backup", f"{time.process_time() - cpu:.0f} s of CPU"))
        rows.append(("Its longest stretch that cannot be stopped", f"{gap:.1f} s"))
        rows.append(("Its size", f"{backups(database)[-1].stat().st_size / 1e9:.2f} GB"))
    print_table("A backup of games that are not packed yet", ("Measure", "Figure"), rows)


MEASURES = {"size": size, "steps": steps, "growth": growth, "backup": backup}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(MEASURES), action="append", help="default: all but backup")
    parser.add_argument("--game", choices=list(GAMES), action="append", default=[], help="for the size; default: all")
    parser.add_argument("--level", type=Level, default=Level.EASY, help="for the size: who chooses the moves")
    parser.add_argument("--games", type=int, default=12, help="of each title, for the size")
    parser.add_argument("--gigabytes", type=float, default=2.5, help="for the backup")
    parser.add_argument("--release", type=Path, metavar="CHECKOUT")
    arguments = parser.parse_args()
    chosen = arguments.only or ["size", "steps", "growth"]
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(MEASURES[name](Path(folder), arguments))
    if arguments.release and (shared := [f"--only={name}" for name in chosen if name != "growth"]):
        print(f"\nThe same for {arguments.release}:", flush=True)
        shared += [f"--{name}={getattr(arguments, name)}" for name in ("games", "level", "gigabytes")]
        shared += [f"--game={game}" for game in arguments.game]
        environment = os.environ | {"PYTHONPATH": str(arguments.release.resolve())}
        subprocess.run([sys.executable, "-P", __file__, *shared], env=environment, check=True)


if __name__ == "__main__":
    main()
