"""Nobody is bound to a term that they did not accept."""

import pytest

from bot.store.boxes import StoredBox
from bot.store.records import Motion, Pace, Person, Status
from bot.tables import seats, substitutes, votes
from bot.tables.errors import Refused
from bot.tables.paces import DAY, MINUTE
from engines import GAMES
from tests.bot.harness import open_world
from tests.bot.released.test_old_controls import released
from tests.bot.tables.driver import table_of


async def choose(host, label):
    await host.pick(await host.press(host.world.table, "Options"), label)


@pytest.mark.parametrize("label", ["Live, 2 minutes", "Over days", "Construction", "Friendly", "Hints"])
async def test_a_change_in_the_lobby_must_be_accepted_before_start(tmp_path, label):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah")
        await choose(ann, label)
        await world.restart()
        assert "Waiting for **Bob** to accept" in world.table.text
        assert "Bob to press Accept" in (await ann.press(world.table, "Start")).said
        await bob.press(world.table, "Accept")
        await ann.press(world.table, "Start")
        assert (await world.snapshot()).running


async def test_changes_ping_once_and_a_click_accepts_only_what_it_showed(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah")
        first, cy = world.table, world.person("Cy")
        await choose(ann, "Live, 15")
        shown = world.table
        for label in "Live", "Live, 5", "Live", "Live, 2":
            await choose(ann, label)
        assert len(world.notified(bob)) == 1
        assert "changed again" in (await bob.press(shown, "Accept")).said
        await cy.press(first, "Join")
        assert "Waiting for **Bob** and **Cy**" in world.table.text
        await choose(ann, "Live")
        assert "Accept" not in world.table.labels


async def test_removing_the_computer_does_not_make_a_game_rated_unasked(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.lobby("nehemiah", ["Ann"], computers=1)
        await world.person("Bob").press(world.table, "Join")
        await choose(ann, "Cog")
        assert "Accept" in (await ann.press(world.table, "Start")).said


async def test_a_stored_lobbys_players_accepted_the_terms_that_it_had(tmp_path):
    async with released(tmp_path) as release:
        await release.click("Ann", "options", "~pace", "Live, 5 minutes")
        assert "Lea to press Accept" in (await release.click("Ann", "lobby table", "start")).said


@pytest.mark.parametrize("own", [False, True])
async def test_a_lobby_keeps_the_components_that_it_opened_with(tmp_path, own):
    async with open_world(tmp_path) as world:
        box, boxes = GAMES["nehemiah"].components, world.bot.host.store.boxes
        first, second = (StoredBox(box.digest, box.data), StoredBox())[:: 1 if own else -1]
        assert await boxes.replace(world.guild.id, "nehemiah", first)
        ann, _ = await world.lobby("nehemiah")
        assert ("own components" in world.table.text) == own
        assert await boxes.replace(world.guild.id, "nehemiah", second, first.digest)
        await ann.press(world.table, "Start")
        snapshot = await world.snapshot()
        assert (snapshot.running, snapshot.table.own_box) == (True, own)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("away", [False, True])
async def test_silence_never_changes_the_pace(tmp_path, pace, away):
    async with table_of(tmp_path, "nehemiah", 3, pace=pace) as at:
        if away:
            await at.act(seats.hand_over, 2)
        await at.act(votes.propose, 0, Motion.PACE, votes.other_pace(at.now))
        await at.act(votes.cast, 1, at.table.vote.number, True)
        await at.wait(DAY)
        assert (at.table.vote, at.table.pace) == (None, pace)


async def test_votes_that_nobody_welcomes_come_ever_more_slowly(tmp_path):
    async with table_of(tmp_path, "nehemiah", pace=Pace.DAYS) as at:
        asked = 0
        for _ in range(6 * 60):
            if votes.why_blocked(at.now, Motion.ABANDON, 0, at.time) is None:
                await at.act(votes.propose, 0, Motion.ABANDON)
                await at.act(votes.cast, 1, at.table.vote.number, False)
                asked += 1
            at.time += MINUTE
        assert asked == 9
        await at.restart()
        with pytest.raises(Refused):
            await at.act(votes.propose, 0, Motion.PAUSE)


async def test_a_lone_player_is_not_called_the_table(tmp_path):
    async with table_of(tmp_path, "nehemiah", 1, 1) as at:
        await at.agree(Motion.PAUSE)
        await at.agree(Motion.REWIND, at.state.turn)
        await at.agree(Motion.ABANDON)
        assert at.table.status is Status.ENDED
        assert not at.told("agree")


def substitute(change, user_id):
    seats.open_seat(change, change.table.seat_of(user_id))
    substitutes.take_open_seat(change, Person(9, "Di"))


@pytest.mark.parametrize("leave", [seats.hand_over, seats.resign, substitute])
async def test_a_draft_is_dropped_whenever_the_seat_changes_hands(tmp_path, leave):
    async with table_of(tmp_path, "nodwick", 3) as at:
        await at.wait(MINUTE)
        await at.move(0, next(move for move in at.state.moves(0) if opens_a_draft(at.state.copy(), move)))
        await at.agree(Motion.PAUSE)
        await at.act(leave, 0)
        await at.restart()
        assert not at.state.can_go_back(0)


def opens_a_draft(state, move):
    state.apply(0, move)
    return state.can_go_back(0)


async def finished(world):
    ann, bob = await world.start("nehemiah", options=[["Construction", "By invitation"], ["Live, 5"]])
    await ann.more("Resign")
    await bob.press(bob.panel, "Take the win")
    return ann, bob, world.said("Final scores")[0]


async def test_a_rematch_beside_another_lobby_opens_in_a_thread_with_the_same_terms_and_people(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, closing = await finished(world)
        await world.person("Cy").slash("play", game="nehemiah")
        await bob.press(await bob.press(closing, "Rematch"), "Open a thread")
        await world.restart()
        assert "seat in the rematch" in (await ann.press(closing, "Rematch")).said
        assert len((await world.snapshot(2)).table.seats) == 1
        await bob.press(world.table_in(world.channel.threads[0]), "Start")
        old, new = (await world.snapshot(1)).table, (await world.snapshot(3)).table
        assert (new.options, new.turn_limit, set(new.people())) == (old.options, old.turn_limit, {ann.id, bob.id})
        assert "started already" in (await ann.press(closing, "Rematch")).said


async def test_asking_for_a_rematch_does_not_accept_terms_that_its_host_has_changed(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, closing = await finished(world)
        await bob.press(closing, "Rematch")
        await choose(bob, "Live, 2")
        await ann.press(closing, "Rematch")
        assert "Waiting for **Ann** to accept" in world.table.text
