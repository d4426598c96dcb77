from contextlib import ExitStack, asynccontextmanager
from unittest.mock import patch

import msgspec
import pytest

from bot.store.records import Motion, Seat, Status, Table, Vote
from bot.tables.paces import DAY, HOUR
from bot.tables.uninstalled import _postpone
from engines import GAMES
from render import PAINTERS
from tests.bot.harness import open_world
from tests.bot.ui.test_erasing import erase

GAME = "nehemiah"


@asynccontextmanager
async def without(world, game=GAME):
    """Restart without the game, and at the end of the block with it."""
    with ExitStack() as patches:

        def uninstall():
            for registry in (GAMES, PAINTERS):
                for known in (registry._paths, registry._loaded):
                    patches.enter_context(patch.dict(known)).pop(game, None)

        await world.restart(meanwhile=uninstall)
        await world.wait(1)
        assert game not in GAMES
        yield
        await world.restart(meanwhile=patches.close)
    await world.wait(1)


async def test_the_table_goes_on_where_it_was_and_nobody_has_lost_time(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start(GAME, pace="days")
        async with world.edit() as change:
            change.table.turn_limit = DAY
        await world.wait(HOUR)
        first, other = await world.in_turn(people)
        await other.more("Abandon")
        saved, old_panel = await world.saved(), first.panel

        async def time_left():
            table, now = (await world.snapshot()).table, world.bot.host.clock.now()
            return table.seats[table.seat_of(first.id)].deadline - now, table.vote.closes_at - now

        before = await time_left()
        async with without(world):
            rows, requests = world.sql("SELECT version, record FROM tables"), len(world.requests)
            with patch.object(world.bot.host.store.tables, "due", side_effect=AssertionError("an alarm rang")):
                await world.wait(20 * DAY)
            assert len(world.requests) == requests
            assert "is not installed" in (await first.use(*first.random_click(old_panel))).text
            await world.restart()
            await world.wait(DAY)
            assert world.sql("SELECT version, record FROM tables") == rows
        assert await time_left() == pytest.approx(before, abs=10)
        assert await world.saved() == saved
        assert len(world.said("is installed again")) == 1
        step = (await world.snapshot()).table.step
        await world.play_until(people, lambda snapshot: snapshot.table.step > step + 3)


async def test_everybody_is_told_why_and_the_lists_still_work(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = people = await world.start(GAME)
        await world.score_now(*people)
        await world.start(GAME, people)
        mod = world.person("Mo", moderator=True)
        async with without(world):
            for person, command in (ann, "hand"), (ann, "board"), (mod, "mod resume"), (mod, "mod repair"):
                assert f"table 2, `{GAME}`, is not installed" in (await person.slash(command)).text
            assert "is not installed" in (await ann.press(world.table, "More")).text
            assert "is not installed" in (await ann.press(world.said("Final scores")[0], "Replay")).text
            for listing in await ann.slash("games"), await mod.slash("mod list"):
                assert "not installed" in listing.text
                assert "Waiting" not in listing.text
            assert "1 game" in (await ann.slash("stats")).text


async def test_a_moderator_frees_the_channel_by_moving_or_ending_the_table(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start(GAME)
        mod = world.person("Mo", moderator=True)
        second, attic = (world.guild.create_text_channel(name) for name in ("second", "attic"))
        await world.start(GAME, people, channel=second)
        async with without(world):
            assert "You moved table 1" in (await mod.slash("mod move", channel=attic)).text
            assert "You ended table 2" in (await mod.confirm("end", second)).text
            for channel in world.channel, second:
                await world.lobby("nucleum", people, channel=channel)
                assert "Nucleum" in world.table_in(channel).text
            before = world.messages(second)
        assert "Waiting for" in world.table_in(attic).text
        assert (await world.snapshot(2)).table.status is Status.ENDED
        assert world.messages(second) == before


async def test_erasing_and_barring_reach_the_table_and_keep_it(tmp_path):
    async with open_world(tmp_path) as world:
        gone, barred, cy = await world.start(GAME, ["Zebedee", "Bob", "Cy"])
        saved = await world.saved()
        async with without(world):
            await erase(gone)
            await world.person("Mo", moderator=True).confirm("bar", user=barred.member)
            [(record,)] = world.sql("SELECT CAST(record AS TEXT) FROM tables")
            assert "Zebedee" not in record
            assert str(gone.id) not in record
            assert await world.saved() == saved
        assert (await world.snapshot()).table.people() == [cy.id]
        await world.play_until([cy], lambda snapshot: snapshot.state.turn > 4)


async def test_a_lobby_does_not_expire_and_a_real_time_game_waits_for_its_players(tmp_path):
    async with open_world(tmp_path) as world:
        ann, *_ = people = await world.start("nodwick", ["Ann", "Bob", "Cy"])
        await world.lobby("nodwick", people, channel=world.guild.create_text_channel("second"))
        clock = (await world.snapshot()).state.clock
        async with without(world, "nodwick"):
            await world.wait(3 * DAY)
        assert (await world.snapshot(2)).table.status is Status.LOBBY
        assert "Paused" in world.table.text
        await ann.press(world.table, "Resume")
        snapshot = await world.snapshot()
        assert snapshot.running
        assert snapshot.state.clock == pytest.approx(clock, abs=5)


def test_every_moment_in_the_record_is_postponed():
    seat, vote = Seat("Ann"), Vote(1, Motion.PAUSE, 0, "Pause?", 1.0, {})
    table = Table(game=GAME, guild_id=1, channel_id=1, host_id=1, seats=[seat], vote=vote)
    times = [
        (record, field.name)
        for record in (table, seat, vote)
        for field in msgspec.structs.fields(record)
        if field.type in (float, float | None)
    ]
    for record, name in times:
        setattr(record, name, 1.0)
    _postpone(table, 10)
    assert {name for record, name in times if getattr(record, name) != 11} == {
        "time_left",
        "grace_left",
        "clocks_stopped_at",
        "timed_out_until",
        "starts_at",
    }
