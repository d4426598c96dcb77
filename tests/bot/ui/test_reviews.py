import asyncio
import json

import pytest

from bot.reviews.history import read_turns
from bot.store.records import Motion, Person
from bot.store.reviews import Tenure
from bot.tables import clocks, lifecycle, seats, substitutes
from bot.tables.workers import Worker, WorkerFailed
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.review.retracing import retrace
from tests.bot.harness import open_world
from tests.bot.private.test_daily import begin, quick_deals  # noqa: F401
from tests.bot.tables.driver import table_of
from tests.bot.toy import TOY, toy_world
from tests.bot.ui.test_personal_data import download
from tests.bot.ui.test_who_sees_what import NO_TABLE, hidden_channel


@pytest.fixture
def jobs(monkeypatch):
    """The jobs that were run, here and not in a process."""
    done = []

    async def run(_, seconds, job, *args):
        done.append(job)
        await asyncio.sleep(0)
        return job(*args)

    monkeypatch.setattr(Worker, "run", run)
    return done


def play_badly(change, turns):
    rng, until = Rng.seeded(2), change.state.turn + turns
    while (state := change.state).turn < until:
        seat = state.waiting_for()[0]
        change.play(seat, advise(change.game, state, seat, Level.RANDOM, rng).move)


async def end_badly(world, turns=16):
    async with world.edit() as change:
        play_badly(change, turns)
        lifecycle.finish_early(change, "It was scored early.")
    await world.wait(2)


def forged(custom_id):
    return {"custom_id": custom_id, "type": 2}


async def test_a_review_is_private_made_once_and_hides_its_answer_until_asked(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        assert "has finished" in (await ann.use(world.table, forged("review:1"))).said
        await end_badly(world)
        since = len(world.requests)
        graph = (await ann.press(world.said("Final scores")[0], "Review")).message
        assert any("▰" in json.dumps(each.json, ensure_ascii=False) for each in world.requests[since:])
        assert graph.ephemeral
        assert graph.pictures
        assert "computer's opinion" in graph.text
        costly = (await ann.press(graph, "1")).message
        assert costly.pictures
        assert "You:" in costly.text
        assert "Expert" not in costly.text
        answer = (await ann.press(costly, "Show answer")).message
        assert "Expert:" in answer.text
        assert not [*graph.moves, *costly.moves, *answer.moves]
        assert all(size < 1000 for (size,) in world.sql("SELECT length(record) FROM reviews"))

        await world.restart()
        again = await ann.press(await ann.slash("replay"), "Review")
        assert again.text == graph.text
        assert world.bot.host.searches._worker._pool is None


@pytest.mark.parametrize("key", ["nehemiah", "nocturion", "nucleum"])
async def test_try_again_goes_on_from_the_position_in_private_and_sets_no_best(tmp_path, jobs, key):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start(key)
        await end_badly(world, 6)
        costly = await ann.press(await ann.press(world.said("Final scores")[0], "Review"), "1")
        shown, posted = costly.message.pictures[0]["description"], len(world.messages())
        panel = (await ann.press(costly, "Try again")).message
        assert panel.moves
        assert panel.pictures[0]["description"].partition(".")[0] == shown.partition(".")[0]
        retry = await world.snapshot(2)
        assert retry.table.seat_of(ann.id) == (await world.snapshot()).table.seat_of(ann.id)
        assert retry.state.rng.seed != (await world.snapshot()).state.rng.seed
        assert NO_TABLE in (await bob.slash("board", table=2)).said
        assert len(world.messages()) == posted

        panel = (await ann.press(costly, "Try again")).message
        await world.restart()
        assert not (await ann.move(panel)).said
        assert world.sql("SELECT status FROM tables WHERE id > 1") == [("ended",), ("playing",)]
        with world.env._bot_scope():
            async with world.bot.host.edit(3) as change:
                change.table.hints = False
                while waiting := change.state.waiting_for():
                    change.play(waiting[0], advise(change.game, change.state, waiting[0], Level.EASY, Rng("1")).move)
        await world.wait(2)
        assert "In the real game" in world.fresh(panel).text
        assert "Review" in world.fresh(panel).labels
        assert not world.sql("SELECT * FROM bests")


@pytest.mark.usefixtures("quick_deals")
async def test_trying_a_daily_game_again_takes_none_of_its_deal_along(tmp_path, jobs, monkeypatch):
    monkeypatch.setattr("bot.daily.deal.DECISIONS", 12)
    monkeypatch.setattr("engines.review.reviewer._LEAST", -100)
    monkeypatch.setattr("engines.review.reviewer._STANDARD_ERRORS", -100)
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await begin(ann, game="nocturion")
        async with world.edit() as change:
            while waiting := change.state.waiting_for():
                change.play(waiting[0], change.state.moves(waiting[0])[-1])
        await world.wait(2)
        await ann.press(await ann.press(await ann.press(ann.panel, "Review"), "1"), "Try again")
        daily, retry = await world.snapshot(1), await world.snapshot(2)
        reviews, seat = world.bot.services.reviews, daily.table.seat_of(ann.id)
        real = await reviews.position(daily, seat, (await reviews.stored(daily, ann.id)).verdicts.moments[0])
        assert retry.table.daily is None
        assert retry.state.view(seat) == real.view(seat)
        assert retry.state.players[1 - seat].hand != real.players[1 - seat].hand
        assert real.rng.seed not in retry.game.save(retry.state).decode()


async def test_a_spectator_gets_the_graph_and_an_outsider_nothing(tmp_path, jobs):
    async with open_world(tmp_path) as world:
        ann, bob, friend, eve = map(world.person, ("Ann", "Bob", "Friend", "Eve"))
        secret = hidden_channel(world, ann, bob, friend)
        await world.start("nehemiah", [ann, bob], channel=secret)
        await end_badly(world)
        await ann.press(world.said("Final scores", secret)[0], "Review")
        graph = (await friend.press(world.said("Final scores", secret)[0], "Review")).message
        assert graph.pictures
        assert not graph.controls
        elsewhere = (await eve.slash("help")).message
        for custom_id in ("~review-moment:1:0:1:-:0", "review-retry:1:0"):
            assert "no such decision" in (await friend.use(graph, forged(custom_id))).said
        for custom_id in ("review:1", "~review-moment:1:0:1:-:0", "review-retry:1:0"):
            assert NO_TABLE in (await eve.use(elsewhere, forged(custom_id))).said


async def test_the_text_version_has_the_graph_and_the_position_in_words(tmp_path, jobs):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nucleum")
        await ann.pick(await ann.slash("settings"), "Panels by DM", "Text instead of pictures")
        await end_badly(world, 6)
        graph = (await ann.press(world.said("Final scores")[0], "Review")).message
        assert not graph.pictures
        assert all(each in graph.text for each in ("Round 1: ", "The end: ", "Bob", "%"))
        answer = await ann.press(await ann.press(graph, "1"), "Show answer")
        page = (await ann.press(answer, "Next")).message
        assert not page.pictures
        assert page.text != answer.text
        assert "Expert:" in page.text


async def test_a_review_is_in_its_players_data_and_is_erased_with_them(tmp_path, jobs):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await end_badly(world)
        for person in ann, bob:
            await person.press(world.said("Final scores")[0], "Review")
        assert (await download(world, ann))["tables"][0]["review"]["costliest"]
        old = (await world.snapshot()).table
        verdicts = await world.bot.host.store.reviews.verdicts(1, tenure := Tenure.of(old, ann.id))
        await ann.press(await ann.press(await ann.slash("settings"), "Erase my data"), "Erase")
        await world.bot.host.store.reviews.save_verdicts(1, ann.id, tenure, verdicts)  # One that was under way.
        assert world.sql("SELECT seat FROM reviews ORDER BY seat") == [(-1,), (old.seat_of(bob.id),)]
        graph = (await bob.press(world.said("Final scores")[0], "Review")).message
        assert "Ann" not in graph.pictures[0]["description"]


@pytest.mark.parametrize("accident", ["shutdown", "worker"])
async def test_a_review_that_was_cut_short_says_so_and_can_be_asked_for_again(tmp_path, jobs, monkeypatch, accident):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        await end_badly(world)
        run = Worker.run

        async def interrupted(*args):
            if len(jobs) < 5:
                return await run(*args)
            if accident == "worker":
                raise WorkerFailed
            closing = asyncio.create_task(world.bot.services.reviews.close())
            return await asyncio.shield(closing)

        with monkeypatch.context() as patch:
            patch.setattr(Worker, "run", interrupted)
            stopped = await ann.press(world.said("Final scores")[0], "Review")
        assert "had to stop" in stopped.text
        world.sql("UPDATE reviews SET record = 'damaged'")
        await world.restart()
        assert "costliest" in (await ann.press(stopped, "Review")).text


async def test_a_real_time_game_has_its_trades_and_no_second_try(tmp_path, jobs):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nodwick", ["Ann"], computers=2)
        await world.play_until([ann], lambda snapshot: snapshot.state.trades > 3, pause=4, sensible=True)
        await end_badly(world, 0)
        snapshot = await world.snapshot()
        for turn in await read_turns(world.bot.host.store.tables, snapshot, None):
            moves = [each for each in turn.moves if each.seat is not None]
            assert [step.logged for step in retrace(snapshot.game, snapshot.state.box, turn, 0)] == moves
        trade = (await ann.press(await ann.press(world.said("Final scores")[0], "Review"), "1")).message
        assert "You gave" in trade.text
        assert "Try again" not in trade.labels
        assert "real time" in (await ann.use(trade, forged("review-retry:1:0"))).said


async def test_a_game_without_an_expert_or_without_its_saves_says_why_it_has_no_review(tmp_path):
    async with toy_world(tmp_path) as world:
        ann, _ = await world.start(TOY)
        await end_badly(world, 2)
        assert "Review" not in (closing := world.said("Final scores")[0]).labels
        assert "no expert" in (await ann.use(closing, forged("review:1"))).said
    (other := tmp_path / "other").mkdir()
    async with open_world(other) as world:
        ann, _ = await world.start("nehemiah")
        await end_badly(world, 2)
        world.sql("UPDATE checkpoints SET state = 'x'")
        assert "damaged" in (await ann.press(world.said("Final scores")[0], "Review")).said


async def test_a_review_says_how_many_turns_it_could_not_follow(tmp_path, jobs):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        await end_badly(world, 8)
        world.sql("UPDATE checkpoints SET state = (SELECT state FROM checkpoints WHERE turn = 1) WHERE turn IN (5, 6)")
        assert "follow 1 of your turns only in part" in (await ann.press(world.said("Final scores")[0], "Review")).text


async def judged_turns(driver, user_id):
    """The turns with moves of the user's own, all of which can be retraced."""
    now, tenure = driver.now, Tenure.of(driver.table, user_id)
    found = set()
    for turn in await read_turns(driver.host.store.tables, now, tenure):
        steps = retrace(now.game, now.state.box, turn, tenure.seat)
        found |= {turn.number for step in steps if step.logged.own and step.seat == tenure.seat}
    return found


async def test_only_what_a_person_played_and_kept_is_judged(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as driver:
        seat = driver.in_turn
        first, own = driver.table.seats[seat].user_id, []

        async def play_own_turn():
            await driver.play_until(lambda: driver.in_turn == seat)
            own.append(turn := driver.state.turn)
            await driver.play_until(lambda: driver.state.turn > turn)

        async def others_play():
            turn = driver.state.turn
            await driver.play_until(lambda: driver.state.turn > turn + 4)

        await driver.move()
        await driver.undo(seat)
        await play_own_turn()
        await others_play()
        await driver.agree(Motion.REWIND, own[0] + 1)
        await play_own_turn()
        for leave in (lambda change: seats.hand_over(change, first), lambda change: seats.stand_in(change, seat, "")):
            async with driver.edit() as change:
                leave(change)
            await others_play()
            await driver.act(seats.take_back, seat)
            await play_own_turn()
        await driver.play_until(lambda: driver.in_turn == seat)
        async with driver.edit() as change:
            clocks._time_out(change, seat)
        await play_own_turn()
        before, own = own, []
        async with driver.edit() as change:
            seats.vacate(change, first, "left")
        await others_play()
        async with driver.edit() as change:
            substitutes.take_open_seat(change, Person(9, "Sub"))
        await play_own_turn()
        await driver.act(seats.resign, seat)
        await others_play()
        assert await judged_turns(driver, first) == set(before)
        assert await judged_turns(driver, 9) == set(own)
        assert Tenure.of(driver.table, first).since != Tenure.of(driver.table, 9).since
