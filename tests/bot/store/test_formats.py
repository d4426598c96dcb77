"""What any release stored opens, whole, and plays on."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from bot.store.database import Database
from bot.store.schema import VERSION
from bot.store.store import Store
from bot.tables import lifecycle, moves
from bot.tables.change import TableServices
from bot.tables.host import Host
from bot.tables.saves import read_state
from bot.tables.service_clock import ServiceClock
from bot.timing import Timing
from bot.ui.cards.panel import panel_card
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter
from bot.ui.wording.news import news_text
from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.store.make_format import FORMATS

FIRST_GAMES = ["nehemiah", "nodwick", "nocturion", "nucleum"]
every_format = pytest.mark.parametrize("version", range(1, VERSION + 1))


def host_of(version, tmp_path, now):
    return host_at(tmp_path / shutil.copy(FORMATS / f"{version}.db", tmp_path), now)


@asynccontextmanager
async def host_at(path, now):
    database = await Database.open(path)
    clock = ServiceClock(lambda: now[0], lambda _: asyncio.Event().wait(), await database.meta("clock"))
    host = Host(TableServices(Store(database), clock, Timing(), lambda: 1, news_text))
    clock.start()
    try:
        yield host
    finally:
        await host.close()
        await database.close()


@every_format
@pytest.mark.parametrize("key", FIRST_GAMES)
async def test_a_stored_table_plays_to_its_end(tmp_path, version, key):
    now, rng, table_id = [2e9], Rng.seeded(1), FIRST_GAMES.index(key) + 1
    async with host_of(version, tmp_path, now) as host:
        snapshot, tables = await host.get(table_id), host.store.tables
        assert (snapshot.table.game, snapshot.table.outcome) == (key, None)
        assert len(await tables.entries(table_id, moves=True)) == snapshot.table.logged
        assert panel_card(
            snapshot, Formatter(snapshot, host.clock), snapshot.table.host_id, OpenPanel(), pictures=True
        ).pictures
        for turn, _ in await tables.turns(table_id):
            point = await tables.checkpoint(table_id, turn)
            assert (await read_state(tables, snapshot.game, table_id, point.state)).turn == turn
        while not snapshot.table.status.over:
            now[0] += 3
            async with host.edit(table_id) as change:
                if not change.running:
                    lifecycle.resume(change, "A moderator", moderator=True)
                for seat in change.table.present():
                    state = change.state
                    if seat in state.may_act() and (move := advise(change.game, state, seat, Level.EASY, rng).move):
                        claim = moves.PanelClick(change.table.seats[seat].user_id, seat, change.table.epoch)
                        moves.make_move(change, claim, state.scope(seat, move), move.key())
            snapshot = await host.get(table_id)
        assert max(snapshot.table.outcome.scores) > 0


@every_format
async def test_settings_results_and_the_moderation_log_are_kept(tmp_path, version):
    async with host_of(version, tmp_path, [2e9]) as host:
        table, store = (await host.get(5)).table, host.store
        assert len(table.outcome.scores) == 2
        user = await store.users.get(table.host_id)
        assert (user.timezone, user.quiet_from) == ("Europe/Berlin", 23)
        assert (await store.guilds.get(table.guild_id)).most_tables_per_user == 7
        assert "lunch" in [entry.reason for entry in await store.guilds.audit_log(table.guild_id)]
        assert {each.name for each in await store.results.standings(table.guild_id, "nehemiah")} == {"Ann", "Bob"}
        assert "table" in await store.messages.of_table(1)
