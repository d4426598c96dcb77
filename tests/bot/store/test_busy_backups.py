"""Each format's backup restores, and today's records take in every field that any feature wrote there."""

import json
import sqlite3
import zlib
from contextlib import closing

import msgspec
import pytest

from bot.events.league.record import League
from bot.events.night.record import Night
from bot.store import alerts, boxes, daily, guilds, openings, plans, queue, records, users
from bot.store.backups import restore
from bot.store.reviews import Tenure
from bot.store.schema import VERSION
from bot.tables.saves import read_state
from engines import GAMES
from tests.bot.store.make_format import FORMATS
from tests.bot.store.test_formats import host_at

RECORDS = [
    (2, records.Table, "record FROM tables"),
    (2, records.Entry, "entry FROM log"),
    (2, users.User, "record FROM users"),
    (2, guilds.Guild, "record FROM guilds"),
    (2, Night, "record FROM events WHERE kind = 'night'"),
    (2, League, "record FROM events WHERE kind = 'league'"),
    (2, openings.Plan, "plan FROM openings"),
    (2, queue.Wish, "wish FROM queue"),
    (2, alerts.Alert, "record FROM alerts"),
    (2, plans.Plan, "inflated(record) FROM plans"),
    (2, plans.QueuedTurn, "record FROM queued_turns"),
    (2, daily.Deal, "record FROM daily_deals"),
    (3, boxes.Report, "report FROM pending_boxes"),
]
"""Each with the first format whose backup has it."""


def restored(version, tmp_path):
    restore(FORMATS / f"{version}-busy.db.gz", database := tmp_path / "tablekeeper.db")
    return database


def select(database, what):
    with closing(sqlite3.connect(database)) as connection:
        connection.create_function("inflated", 1, zlib.decompress)
        return connection.execute(f"SELECT {what}").fetchall()


def lost(stored, read, path=""):
    """The places of the stored values that did not come back. New fields may have joined them."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [place for key in stored for place in lost(stored[key], read.get(key, ...), f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(read, list) and len(read) >= len(stored):
        return [place for index, each in enumerate(stored) for place in lost(each, read[index], f"{path}[{index}]")]
    return [] if stored == read else [path]


def test_a_renamed_field_counts_as_lost():
    assert lost({"seats": [{"note": "x", "name": "A"}]}, {"seats": [{"memo": "x", "name": "A"}]}) == [".seats[0].note"]


@pytest.mark.parametrize("version", range(2, VERSION + 1))
async def test_no_field_of_a_record_or_a_save_is_lost(tmp_path, version):
    async with host_at(database := restored(version, tmp_path), [2e9]) as host:
        for kind, what in (each[1:] for each in RECORDS if each[0] <= version):
            rows = select(database, what)
            assert rows, what
            for (data,) in rows:
                again = msgspec.json.encode(msgspec.json.decode(data, type=kind))
                assert not lost(json.loads(data), json.loads(again)), what
        saves = select(database, "id, game, state FROM tables WHERE state IS NOT NULL")
        assert {key for _, key, _ in saves} >= {"nehemiah", "nodwick", "nocturion", "nucleum"}
        for table_id, key, data in saves:
            state = await read_state(host.store.tables, GAMES[key], table_id, data)
            state.check()
            stored, again = (json.loads(each)["state"] | {"box": None} for each in (data, GAMES[key].save(state)))
            assert not lost(stored, again), key


@pytest.mark.parametrize("version", range(3, VERSION + 1))
async def test_a_pack_its_review_and_a_servers_components_read(tmp_path, version):
    async with host_at(database := restored(version, tmp_path), [2e9]) as host:
        assert (1,) in select(database, "table_id FROM packs")
        snapshot, store = await host.get(1), host.store
        table, turns = snapshot.table, [turn for turn, _ in await store.tables.turns(1)]
        assert snapshot.state.turn == max(turns) == 16
        assert len(await store.tables.entries(1, moves=True)) == table.logged
        for turn in turns:
            point = await store.tables.checkpoint(1, turn)
            assert (await read_state(store.tables, snapshot.game, 1, point.state)).turn == turn

        assert (await store.reviews.graph(1)).readings
        assert (await store.reviews.verdicts(1, Tenure.of(table, table.host_id))).costliest[0].other
        assert (await host.get(2)).table.retry.table == 1

        [(moderator,)] = select(database, "user_id FROM pending_boxes")
        place, kind = (table.guild_id, "nodwick"), GAMES["nodwick"].box_type
        earlier, present = await store.boxes.earlier(*place), await store.boxes.present(*place)
        assert [kind.restore(each.data).parts.henchmen[0].name for each in (earlier, present)] == ["Pip", "Pop"]
        upload = await store.boxes.upload(*place, moderator)
        assert (len(upload.report.faults), kind.restore(upload.box).parts.henchmen[1].name) == (1, "Pat")
