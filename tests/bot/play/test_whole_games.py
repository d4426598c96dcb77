"""Whole games, played only by clicking what is shown."""

import asyncio
import io

import pytest
from PIL import Image

from bot.app import create_bot
from bot.lines import UPKEEP
from bot.store.records import Status
from bot.timing import Timing
from engines import GAMES
from tests.bot.harness import open_world


def final_scores(world):
    [closing] = world.said("Final scores")
    assert "Rematch" in closing.labels
    return closing


def waits_in_window(snapshot):
    return snapshot.running and any(snapshot.state.window(seat) for seat in snapshot.state.waiting_for())


async def test_by_dm_with_two_requests_a_turn_at_most(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")
        await world.play_out(people)
        closing, snapshot = final_scores(world), await world.snapshot()
        for seat, score in zip(snapshot.table.seats, snapshot.table.outcome.scores, strict=True):
            assert f"{seat.name}: **{score} point" in closing.text
        assert all("Final scores" in person.panel.text and not person.panel.moves for person in people)
        assert world.bot.meter.counts["bot_requests"] <= 2 * snapshot.state.turn
        assert not world.table.moves


@pytest.mark.parametrize("dms_closed", [False, True])
async def test_in_the_channel(tmp_path, dms_closed):
    async with open_world(tmp_path, seed=2) as world:
        ann, bob = await world.lobby("nehemiah")
        if dms_closed:
            world.close_dms(ann)
            world.close_dms(bob)
        await ann.press(world.table, "Start")
        panels = {ann: (await ann.slash("hand")).message, bob: (await bob.press(world.table, "Your hand")).message}
        assert all(panel.ephemeral for panel in panels.values())
        await world.play_out([ann, bob], lambda person: world.fresh(panels[person]))
        final_scores(world)
        assert len(world.said("I cannot DM")) == (2 if dms_closed else 0)
        assert world.bot.meter.counts["delivery_failures"] == (2 if dms_closed else 0)


async def test_across_restarts_and_in_mid_auction(tmp_path):
    async with open_world(tmp_path, seed=3) as world:
        ann, bob = people = await world.start("nehemiah", options=[["Construction"]])
        await world.play_until(people, lambda snapshot: len(snapshot.state.waiting_for()) == 2)
        await ann.press(ann.panel, "+1 gold")
        old = ann.panel
        await world.restart(down_for=600)
        reply = await ann.press(old, "Bid 1 gold")
        assert not reply.said
        assert [(await world.snapshot()).table.seat_of(bob.id)] == list((await world.snapshot()).state.waiting_for())
        while (snapshot := await world.snapshot()).running:
            step = snapshot.table.step
            await world.play_until(people, lambda now, step=step: now.table.step > step + 60 or not now.running)
            await world.restart(clean=step % 2)
        await world.wait(2)
        final_scores(world)


@pytest.mark.parametrize(("game", "seed"), [("nocturion", 4), ("nucleum", 3)])
async def test_with_a_restart_while_somebody_acts_out_of_turn(tmp_path, game, seed):
    async with open_world(tmp_path, seed=seed) as world:
        people = await world.start(game, ["Ann", "Bob", "Cy"])
        await world.play_until(people, waits_in_window, sensible=True)
        asked, *_ = await world.in_turn(people)
        old, saved = asked.panel, await world.saved()
        assert "Your call" in old.text
        await world.restart(down_for=3600)
        assert await world.saved() == saved
        reply = await asked.move(old)
        while not reply.said and await world.saved() == saved:  # A click may only open a narrower question.
            reply = await asked.move(reply.message)
        assert not reply.said
        assert await world.saved() != saved
        await world.play_out(people, sensible=True)
        final_scores(world)


@pytest.mark.parametrize("game", GAMES)
async def test_a_person_and_computers_get_real_pictures(tmp_path, game):
    async with open_world(tmp_path, drawn=True) as world:
        [ann] = await world.start(game, ["Ann"], computers=GAMES[game].players[0] - 1)
        await ann.move()
        for message in (world.table, ann.panel):
            assert message.pictures
            assert all(picture["description"] for picture in message.pictures)
            for attachment in message.payload["attachments"]:
                assert Image.open(io.BytesIO(world.env.backend.cdn.get(attachment["url"]))).width >= 600
        await ann.more("Score now")
        assert final_scores(world).pictures


async def test_the_usual_timing_plays_a_game_too(tmp_path):
    async with open_world(tmp_path, timing=Timing()) as world:
        [ann] = await world.lobby("nehemiah", ["Ann"], computers=1)
        await world.wait(1)
        await ann.press(world.table, "Start")
        await world.wait(1)
        await world.play_out([ann], pause=1.1)
        final_scores(world)


async def test_under_the_usual_limit_a_simulated_clock_moves_while_requests_wait(tmp_path):
    async with open_world(tmp_path, timing=Timing()) as world:
        await world.wait(20)
        people = await world.start("nodwick", ("Ann", "Bob", "Cy", "Dee", "Eve", "Finn"))
        scheduler = world.bot.services.sender.scheduler
        with world.env._bot_scope():
            backlog = asyncio.gather(*(scheduler.wait(UPKEEP) for _ in range(60)))
        await world.wait(1)
        assert not backlog.done()
        await world.wait(2)
        assert backlog.done()
        assert all(person.panel.moves for person in people)


async def test_rematch_opens_the_same_lobby_and_invites_the_others(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah", computers=1, options=[["Construction"]], pace="days")
        await ann.more("Score now")
        await bob.press(world.table, "Yes")
        since = len(world.requests)
        await ann.press(final_scores(world), "Rematch")
        assert len(world.notified(bob, since)) == 1
        await bob.press(final_scores(world), "Rematch")
        table = (await world.snapshot(2)).table
        assert (table.status, table.options, table.pace) == (Status.LOBBY, ["leaders"], "days")
        assert [seat.name for seat in table.seats] == ["Ann", "Cog", "Bob"]


async def test_a_bot_that_never_logged_in_closes_and_leaves_no_file(tmp_path):
    bot = create_bot(tmp_path / "unused.db")
    assert bot.shard_count == 1
    assert not any((bot.intents.members, bot.intents.presences, bot.intents.message_content))
    await bot.close()
    assert not list(tmp_path.iterdir())
