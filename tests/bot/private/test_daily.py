"""`/daily`."""

from dataclasses import replace

import pytest

from bot.daily import days, dealer
from bot.daily.deal import make_deal
from bot.store.records import Motion
from bot.tables import votes
from bot.tables.errors import Refused
from bot.tables.paces import DAY, HOUR
from bot.tables.workers import WorkerFailed
from engines import GAMES
from engines.computer.match import luck
from engines.computer.players import Level, advise
from tests.bot.harness import QUICK, open_world


class InProcess:
    async def run(self, seconds, job, *args):
        return job(*args)

    async def close(self):
        pass


@pytest.fixture
def quick_deals(monkeypatch):
    """Short ones, from a fixed secret, with no process."""

    async def secret(_):
        return b"fixed"

    monkeypatch.setattr(dealer, "Worker", InProcess)
    monkeypatch.setattr("bot.daily.deal.DECISIONS", 6)
    monkeypatch.setattr("bot.daily.deal._CANDIDATES", 1)
    monkeypatch.setattr("bot.store.daily.DailyStore.secret", secret)


async def begin(person, label="Start", game="nehemiah"):
    return await person.press(await person.slash_in_dm("daily", game=game), label)


async def finish(world, person):
    table_id = world.sql("SELECT max(table_id) FROM players WHERE user_id = ?", person.id)[0][0]
    while (snapshot := await world.snapshot(table_id)).table.outcome is None:
        await person.use(*person.sensible_click(person.panel, snapshot))


async def wait_until(world, moment):
    await world.wait(moment - world.bot.host.clock.unix_time())


def today(world):
    return days.day_at(world.bot.host.clock.unix_time())


@pytest.mark.parametrize("key", ["nehemiah", "nodwick", "nocturion", "nucleum"])
def test_a_deal_is_a_sound_position_and_a_long_game_starts_late(key, monkeypatch):
    monkeypatch.setattr("bot.daily.deal._CANDIDATES", 1)
    game, deal = GAMES[key], make_deal(key, "seed", 0.005)
    state = game.load(deal.state, game.box_type.restore(deal.box))
    state.check()
    assert state.outcome() is None
    assert state.turn == 1 if game.realtime else state.turn > 10 and deal.seat in state.waiting_for()


async def test_everybody_gets_one_deal_made_by_a_worker_from_a_secret_of_the_database(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = world.person("Ann"), world.person("Bob")
        await begin(ann)
        await world.restart()
        assert (await bob.press(await bob.slash("daily", game="nehemiah"), "Start")).message.moves
        assert await world.saved(1) == await world.saved(2)
        assert not world.messages()
        assert "no such table" in (await bob.slash("board", table=1)).said
        secret = await world.bot.host.store.daily.secret()
    async with open_world(tmp_path / "other") as world:
        assert await world.bot.host.store.daily.secret() != secret


@pytest.mark.parametrize("game", ["nehemiah", "nocturion"])
async def test_the_hard_computers_moves_reach_its_score_whatever_else_was_clicked(tmp_path, quick_deals, game):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await begin(ann, game=game)
        while (snapshot := await world.snapshot()).table.outcome is None:
            seat = snapshot.table.seat_of(ann.id)
            async with world.edit() as change:
                state = change.state
                change.table.step += 7
                change.play(seat, advise(change.game, state, seat, Level.HARD, luck(state, seat), QUICK.effort).move)
        [(score, par)] = world.sql("SELECT score, par FROM daily_results")
        assert score == par


async def test_a_first_try_counts_once_as_text_across_a_restart_and_allows_no_peeking(tmp_path, quick_deals):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await world.bot.host.store.users.update(ann.id, text_only=True)
        await begin(ann)
        more = (await ann.press(ann.panel, "More")).message
        offered = [each["label"] for control in more.controls for each in control.get("options", ())]
        assert offered == ["Pause the game", "Abandon the game"]
        assert "Hint" not in more.labels
        assert "Hint" not in (await ann.press(ann.panel, "Plan")).message.labels
        for motion in (Motion.REWIND, Motion.SCORE):
            with pytest.raises(Refused, match="FIRST_TRY"):
                async with world.edit() as change:
                    await votes.propose(change, ann.id, motion, change.state.turn)
        turn = (await world.snapshot()).state.turn
        await world.play_until([ann], lambda snapshot: snapshot.state.turn > turn + 1, sensible=True)
        assert "Undo" not in ann.panel.labels

        await world.restart()
        await begin(ann, "Go on")
        await finish(world, ann)
        [(score, par)] = counted = world.sql("SELECT score, par FROM daily_results")
        assert not ann.panel.pictures
        shared = (await ann.press(ann.panel, "Share")).said
        assert all(each in shared for each in (f"{score} points", str(par), "Streak: 1 day"))
        replay = await ann.press(ann.panel, "Replay")
        assert "still playing" in (await ann.press(replay, "Export")).said
        await ann.press(await ann.slash("daily", game="nehemiah"), "Share")
        assert f"{score} points" in world.messages()[-1].text

        await begin(ann, "Practise")
        assert "Hint" in ann.panel.labels
        await finish(world, ann)
        assert "This was practice" in ann.panel.text
        assert world.sql("SELECT score, par FROM daily_results") == counted
        await wait_until(world, days.closes_at(today(world)) + 1)
        assert "Here is all" in (await ann.press(replay, "Export")).said


async def test_neither_abandoning_nor_erasing_gives_another_first_try(tmp_path, quick_deals):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        offer = await ann.slash_in_dm("daily", game="nehemiah")
        await ann.press(offer, "Start")
        await ann.press(await ann.pick(await ann.press(ann.panel, "More"), "Abandon"), "Confirm")
        await ann.press(await ann.press(await ann.slash("settings"), "Erase my data"), "Erase it all")
        await ann.press(offer, "Start")
        assert not (await world.snapshot(2)).table.first_try
        await world.wait(3 * DAY)
        assert "first try counts" in (await ann.press(offer, "Start")).text
        assert world.sql("SELECT 1 FROM daily_tries UNION ALL SELECT 1 FROM daily_deals") == []


async def test_a_game_across_midnight_the_streak_and_the_one_summary(tmp_path, quick_deals):
    async with open_world(tmp_path) as world:
        ann, bob, cy, mod = *map(world.person, ("Ann", "Bob", "Cy")), world.person("Mo", moderator=True)
        assert "Join the summary" not in (await ann.slash("daily")).message.labels
        await mod.slash("mod settings", daily_channel=world.channel)
        for person in (ann, cy):
            assert "Leave the summary" in (await person.press(await person.slash("daily"), "Join")).message.labels
        day = today(world)
        for person in (ann, bob, cy):
            await begin(person)
        await finish(world, bob)
        await wait_until(world, days.turns_at(day) + HOUR / 2)
        await finish(world, ann)
        assert not world.messages()
        await world.restart(down_for=HOUR)
        await finish(world, cy)
        assert "counts as practice" in cy.panel.text
        await world.restart()
        [summary] = world.messages()
        assert [str(each.id) in summary.text for each in (ann, bob, cy)] == [True, False, False]

        await begin(ann)
        assert await world.bot.host.store.daily.deal(day, "nehemiah") != await world.bot.host.store.daily.deal(
            day + 1, "nehemiah"
        )
        await finish(world, ann)
        assert "Streak: 2 days" in ann.panel.text
        await wait_until(world, days.closes_at(day + 1) + 5)
        assert "2 days in a row" in world.messages()[-1].text
        await world.wait(DAY)
        assert len(world.messages()) == 2
        assert "Streak" not in (await ann.press(summary, "Play today's")).text


async def test_a_failed_deal_uses_no_try(tmp_path, quick_deals, monkeypatch):
    async def fail(*_):
        raise WorkerFailed

    async with open_world(tmp_path, timing=replace(QUICK, effort=0.005)) as world:
        ann = world.person("Ann")
        with monkeypatch.context() as patch:
            patch.setattr(InProcess, "run", fail)
            offer = await ann.slash("daily", game="nodwick")
            assert "try is not used" in (await ann.press(offer, "Start")).said
        await world.wait(601)
        assert (await ann.press(offer, "Start")).message.moves
        assert (await world.snapshot()).table.first_try
