"""Changes a bot's database: moves its games on, and fills it with stored ones."""

import itertools
import random
import sqlite3
from contextlib import closing
from typing import NamedTuple

import msgspec

from bot.store.records import Table
from bot.tables.paces import DAY, HOUR
from engines import GAMES
from tests.standin.world import snowflake


class Place(NamedTuple):
    channel: object
    dms: list


def fast_forward(database):
    """Take each turn-based game to a random point in its first three quarters, since openings are cheap to draw."""
    with closing(sqlite3.connect(database)) as db, db:
        for number, record, saved in db.execute("SELECT id, record, state FROM tables").fetchall():
            table = msgspec.json.decode(record, type=Table)
            game, rng = GAMES[table.game], random.Random(number)
            if game.realtime:
                continue
            state = game.load(saved, game.components)
            rehearsal, moves = state.copy(), []
            while rehearsal.outcome() is None:
                seat = rng.choice(rehearsal.may_act())
                moves.append((seat, rng.choice(rehearsal.moves(seat))))
                rehearsal.apply(*moves[-1])
            for seat, move in moves[: rng.randrange(len(moves) * 3 // 4)]:
                state.apply(seat, move)
            table.version += 1
            db.execute(
                "UPDATE tables SET state = ?, record = ?, version = ? WHERE id = ?",
                (game.save(state), msgspec.json.encode(table), table.version, number),
            )


def fill(database, total, originals, guilds):
    """Add copies of the tables `originals`, now played over days in `guilds`, until there are `total` tables."""
    with closing(sqlite3.connect(database)) as db, db:
        [(count,)] = db.execute("SELECT count(*) FROM tables")
        for _, original, guild in zip(range(total - count), itertools.cycle(originals), itertools.cycle(guilds)):
            number = _copy_table(db, original, guild.id, snowflake(), iter(snowflake, None), wake_in=DAY, ping_in=DAY)
            _copy(db, "messages", "table_id", original, table_id=number, message_id=snowflake())


def add_slow_tables(database, originals, places, ping_in):
    """The bot may be running. At its next alarm it finds them due, and with no messages."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        for original, (channel, dms) in zip(itertools.cycle(originals), places):
            users = {dm.recipient.id: msgspec.json.encode({"dm_channel_id": dm.id}) for dm in dms}
            db.executemany("INSERT INTO users (id, record) VALUES (?, ?)", users.items())
            _copy_table(db, original, channel.guild.id, channel.id, users, wake_in=0, ping_in=ping_in)


def _copy_table(db, original, guild_id, channel_id, user_ids, *, wake_in, ping_in):
    """It reads the record as plain JSON, so that it serves an earlier version too."""
    [(now,)] = db.execute("SELECT value FROM meta WHERE key = 'clock'")
    [(number,)] = db.execute("SELECT max(id) + 1 FROM tables")
    [(record, version)] = db.execute("SELECT record, version FROM tables WHERE id = ?", (original,))
    table, place = msgspec.json.decode(record), {"id": number, "guild_id": guild_id, "channel_id": channel_id}
    for seat, user_id in zip(table["seats"], user_ids, strict=False):
        ping_at = now + ping_in if "awaited_since" in seat else None
        seat |= {"user_id": user_id, "pings": 0, "reminders": 0, "ping_at": ping_at, "deadline": None}
    table |= place | {"pace": "days", "host_id": table["seats"][0]["user_id"], "active_at": now - HOUR, "notices": []}
    db.execute("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,))
    _copy(
        db, "tables", "id", original, **place, wake_at=now + wake_in, shown=version, record=msgspec.json.encode(table)
    )
    _copy(db, "log", "table_id", original, table_id=number)
    _copy(db, "checkpoints", "table_id", original, table_id=number)
    players = [(number, seat["user_id"], "awaited_since" in seat) for seat in table["seats"]]
    db.executemany("INSERT INTO players (table_id, user_id, seated, awaited) VALUES (?, ?, 1, ?)", players)
    return number


def empty(database, guilds):
    """Take out what `fill` added, and give its pages back."""
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.executemany("DELETE FROM tables WHERE guild_id = ?", [(guild.id,) for guild in guilds])
        db.execute("VACUUM")


def _copy(db, name, key, original, **changes):
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(f":{column}" if column in changes else column for column in columns)
    db.execute(f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {key} = :it", changes | {"it": original})
