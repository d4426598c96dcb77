"""Plans and queued turns, by clicks."""

import pytest

from bot.tables.foresight import imagined
from engines import GAMES
from engines.core import Rng
from engines.nocturion.moves import END_TURN
from tests.bot.harness import open_world

TABLES = "SELECT version, wake_at, record, state FROM tables"


def tries(message):
    return [control for control in message.controls if control["custom_id"].startswith("try:")]


async def try_first(person, reply):
    control = tries(reply.message)[0]
    return await person.use(reply.message, control, [each["value"] for each in control.get("options", ())][:1] or None)


async def try_place(person, reply, slot):
    control = next(each for each in tries(reply.message) if each["custom_id"].endswith(f'"Place",{slot}'))
    return await person.use(reply.message, control)


async def place(person, slot):
    await person.use(person.panel, next(c for c in person.panel.moves if c["custom_id"].endswith(f'"Place",{slot}')))


async def queue(person, plan, how="Confirm"):
    return await person.press(await person.press(plan, "Queue"), how)


async def three(world):
    """Nehemiah's people in the order of play."""
    people = await world.start("nehemiah", ("Ann", "Bob", "Cy"))
    snapshot = await world.snapshot()
    order = [snapshot.table.seats[seat].user_id for seat in snapshot.state.clockwise(snapshot.state.active)]
    return sorted(people, key=lambda person: order.index(person.id))


@pytest.mark.parametrize("game", ["nehemiah", "nocturion", "nucleum"])
async def test_a_plan_changes_nothing_survives_a_restart_and_says_when_the_table_moves_on(tmp_path, game):
    async with open_world(tmp_path) as world:
        people = await world.start(game)
        await world.skip_to(lambda state: state.turn > 4 and not state.mid_action())
        up, waiting = await world.in_turn(people)
        assert "Plan" in up.panel.labels
        table = world.sql(TABLES)
        plan = await waiting.press(waiting.panel, "Plan")
        opening = plan.text
        for _ in range(5):
            earlier, plan = plan, await try_first(waiting, plan)
            assert plan.message.ephemeral
            assert "not the real game" in plan.text
            assert not plan.message.moves
            assert "Hint" not in plan.message.labels
        await waiting.press(plan, "Back")
        assert "out of date" in (await try_first(waiting, earlier)).said
        plan = await waiting.press(waiting.panel, "Plan")
        assert plan.message.text == earlier.message.text
        assert world.sql(TABLES) == table

        await world.restart()
        assert "Your score" in (summary := await waiting.press(plan, "Summary")).text
        assert (await waiting.press(summary, "Back to the plan")).text == plan.text
        plan = await try_first(waiting, await waiting.press(await waiting.press(plan, "Start over"), "Move for rivals"))
        plan = await waiting.press(await waiting.press(plan, "Summary"), "Let rivals pass")
        plan = await waiting.press(plan, "Start over")
        assert plan.text == opening

        plan = await try_first(waiting, await try_first(waiting, await try_first(waiting, plan)))
        turn = (await world.snapshot()).state.turn
        await world.skip_to(lambda state: state.turn > turn)
        plan = await waiting.press(waiting.panel, "Plan")
        assert "moved on" in plan.text
        assert "Queue" not in plan.message.labels
        assert "moved on" not in (await waiting.press(plan, "Update")).text


@pytest.mark.parametrize("game", ["nehemiah", "nocturion", "nucleum"])
async def test_games_that_differ_only_in_secrets_give_the_same_plan(tmp_path, game):
    async with open_world(tmp_path) as world:
        people = await world.start(game)
        await world.skip_to(lambda state: state.turn > 6)
        _, person = await world.in_turn(people)
        seen, saves = [], set()
        for twin in range(2):
            async with world.edit() as change:
                change.replace_state(change.state.resample(change.table.seat_of(person.id), Rng.seeded("twin", twin)))
            saves.add(await world.saved())
            world.sql("DELETE FROM plans")
            plan, shown = await person.press(person.panel, "Plan"), []
            for _ in range(5):
                plan = await try_first(person, plan)
                shown.append(
                    (plan.text, plan.message.controls, [each["description"] for each in plan.message.pictures])
                )
            seen.append((shown, world.sql("SELECT record FROM plans")))
        assert len(saves) == 2
        assert seen[0] == seen[1]


async def test_queued_turns_are_unseen_survive_a_restart_and_are_played_in_order(tmp_path):
    async with open_world(tmp_path) as world:
        first, second, third = await three(world)
        table, log, since = world.sql(TABLES), world.sql("SELECT * FROM log"), len(world.requests)
        for person, slot in ((second, 4), (third, 8)):
            reply = await queue(person, await try_place(person, await person.press(person.panel, "Plan"), slot))
            assert "Queued:" in reply.text
            assert "Queued:" in person.panel.text
            assert "Cancel" in person.panel.labels
        assert (world.sql(TABLES), world.sql("SELECT * FROM log")) == (table, log)
        others = f"/channels/{world.channel.id}/", f"/channels/{first.member.user.dm_channel.id}/"
        assert not [each for each in world.requests[since:] if each.path.startswith(others)]

        await world.restart()
        await place(first, 0)
        snapshot = await world.snapshot()
        assert snapshot.table.seats[snapshot.state.waiting_for()[0]].user_id == first.id
        assert [count for count, _ in snapshot.table.turns_played] == [1, 1, 1]
        assert "Played as you queued it" in second.panel.text
        assert "queue" not in (first.panel.text + world.table.text + str(world.sql("SELECT * FROM log"))).lower()
        await third.press(third.panel, "Undo")
        assert "Your turn" in third.panel.text
        assert "queued" not in third.panel.text


async def test_a_turn_that_no_longer_holds_is_not_played_and_the_ping_says_why(tmp_path):
    async with open_world(tmp_path) as world:
        first, second, _ = await three(world)
        await queue(second, await try_place(second, await second.press(second.panel, "Plan"), 0))
        since = len(world.requests)
        await world.wait(120)
        await place(first, 0)
        assert "Your turn" in second.panel.text
        [ping] = world.notified(second, since)
        assert "was not played" in ping.json["content"]
        assert "no longer possible" in second.panel.text
        await place(second, 1)
        assert "queued" not in second.panel.text


async def test_an_offered_turn_is_one_button_in_the_text_version_too(tmp_path):
    async with open_world(tmp_path) as world:
        first, second, third = await three(world)
        await world.bot.host.store.users.update(second.id, text_only=True)
        plan = await second.press(second.panel, "Plan")
        assert not plan.message.pictures
        plan = await second.press(await second.press(plan, "Text board"), "Back to the plan")
        await queue(second, await try_place(second, plan, 4), "Ask me first")
        await queue(third, await try_place(third, await third.press(third.panel, "Plan"), 8))
        await third.press(third.panel, "Cancel")
        await place(first, 0)
        offer = second.panel
        await second.press(offer, "Play my plan")
        assert "Played as" in second.panel.text
        assert "Your turn" in third.panel.text
        assert "out of date" in (await second.press(offer, "Play my plan")).said


async def test_a_sealed_bid_in_advance_is_only_for_the_leader_that_it_was_made_for(tmp_path):
    async with open_world(tmp_path) as world:
        option = GAMES["nehemiah"].options[0].label
        opener, *bidders = await world.in_turn(await world.start("nehemiah", ("Ann", "Bob", "Cy"), options=[[option]]))
        for choice, person in enumerate(bidders):
            plan = await person.press(await person.press(person.panel, "Plan"), "Move for rivals")
            assert "You move for" in plan.text
            plan = await person.use(plan.message, tries(plan.message)[choice])
            plan = await person.press(plan, "+1 gold")
            assert "Confirm your choice" in (await person.press(plan, "Queue")).said
            seal = next(each for each in tries(plan.message) if each["custom_id"].endswith('"Confirm"'))
            await queue(person, await person.use(plan.message, seal))
        await opener.use(opener.panel, opener.panel.moves[0])
        snapshot = await world.snapshot()
        right, wrong = (snapshot.state.players[snapshot.table.seat_of(each.id)] for each in bidders)
        assert (right.sealed, right.bid.total, wrong.sealed, wrong.bid.total) == (True, 1, False, 0)
        assert "has changed" in bidders[1].panel.text


async def test_a_discard_in_advance_is_played_when_the_round_ends(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nocturion")
        await world.skip_to(lambda state: [step.task.name for step in state.steps] == ["CLEAN_UP", "TURN"])
        last, person = await world.in_turn(people)
        async with world.edit() as change:
            state, seat = change.state, change.table.seat_of(person.id)
            player = state.players[seat]
            stash = list(player.stash)
            while sum(stash) <= player.stash_limit(state.box):
                kind = state.reserve.index(max(state.reserve))
                state.reserve[kind] -= 1
                stash[kind] += 1
            player.stash = type(player.stash)(stash)
            change.replace_state(state)
        plan = await try_first(person, await person.press(person.panel, "Plan"))
        assert "guess" in plan.text, "the next round's dice are rolled"
        await queue(person, plan)
        await world.restart()
        async with world.edit() as change:
            change.play(change.table.seat_of(last.id), END_TURN)
        assert "Played as" in person.panel.text
        assert sum((await world.snapshot()).state.players[seat].stash) == sum(stash) - 1


def test_a_plans_seed_owes_nothing_to_the_tables():
    game = GAMES["nucleum"]
    assert imagined(game.start(2, 1), 0).rng.seed == imagined(game.start(2, 2), 0).rng.seed


async def test_a_plan_has_hints_where_the_table_does_and_one_that_is_damaged_begins_anew(tmp_path):
    async with open_world(tmp_path) as world:
        await (ann := world.person("Ann")).slash_in_dm("learn", game="nehemiah")
        plan = await ann.press(ann.panel, "Plan")
        assert "I would choose" in (await ann.press(plan, "Hint")).said
        await try_first(ann, plan)
        world.sql("UPDATE plans SET record = x'00'")
        assert (await ann.press(ann.panel, "Plan")).text == plan.text

        await ann.press(await ann.press(await try_first(ann, await try_first(ann, plan)), "Queue"), "Confirm")
        assert "Played as" in ann.panel.text, "a turn that is due is played at once"
