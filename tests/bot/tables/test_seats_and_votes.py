"""Nobody can hold a table hostage."""

from bot.store.records import Pace, Status
from bot.tables.paces import DAY, MINUTE
from tests.bot.harness import open_world

THREE = ["Ann", "Bob", "Cy"]


async def absent_player(world):
    absent, *others = await world.in_turn(await world.start("nehemiah", THREE))
    await others[0].more("Warn")
    await world.wait(5 * MINUTE + 1)
    return absent, *others


async def offered(person):
    menu = (await person.press(person.world.table, "More")).message
    return " ".join(option["label"] for control in menu.controls for option in control.get("options", ()))


async def test_a_resigned_seat_is_played_out_and_ranks_last(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await ann.more("Resign")
        assert "no longer play" in ann.panel.text
        assert (await world.snapshot()).table.host_id == bob.id
        await world.play_out([bob])
        table = (await world.snapshot()).table
        seat = table.seat_of(ann.id)
        assert table.outcome.scores[seat] > table.outcome.scores[1 - seat]
        assert table.outcome.ranks[seat] == 2
        assert "Bob wins" in world.said("Final scores")[0].text
        assert "Bob wins" in world.table.text
        for shown in (world.table, (await bob.press(world.table, "Board")).message):
            assert "1. Bob" in shown.pictures[0]["description"], "the game's own picture would crown the better score"


async def test_a_seat_goes_to_the_computer_and_comes_back(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1)
        old, turn = ann.panel, (await world.snapshot()).state.turn
        await ann.more("Let the computer")
        await world.wait(10)
        assert (await world.snapshot()).state.turn == turn + 3, "with nobody at the table, one turn every three seconds"
        assert "computer is playing your seat" in (await ann.move(old)).said
        await ann.press(ann.panel, "Take my seat back")
        assert not (await ann.move()).said


async def test_no_vote_on_a_seat_before_the_grace_period_is_over(tmp_path):
    async with open_world(tmp_path) as world:
        absent, other, _ = await world.in_turn(await world.start("nehemiah", THREE))
        since = len(world.requests)
        await other.more("Warn")
        assert len(world.notified(absent, since)) == 1
        assert world.said("next 5 minutes")
        await world.wait(4 * MINUTE)
        assert "Computer for" not in await offered(other)
        await world.wait(MINUTE + 1)
        assert "Computer for" in await offered(other)


async def test_a_majority_of_those_who_answer_votes_in_the_computer(tmp_path):
    async with open_world(tmp_path) as world:
        absent, proposer, _ = await absent_player(world)
        await proposer.more("Computer for")
        assert (await world.snapshot()).state.turn == 1
        await world.wait(2 * MINUTE + 1)
        assert (await world.snapshot()).state.turn == 2
        assert "Take my seat back" in absent.panel.labels


async def test_a_tie_keeps_the_seat_and_a_move_calls_the_vote_off(tmp_path):
    async with open_world(tmp_path) as world:
        absent, proposer, third = await absent_player(world)
        await proposer.more("Computer for")
        await third.press(third.panel, "No")
        assert world.said("did not agree")
        assert "Computer for" not in await offered(proposer)
        assert "ask again in 1 minute" in (await proposer.press(world.table, "More")).text
        await world.wait(MINUTE + 1)
        await proposer.more("Computer for")
        await absent.move()
        table = (await world.snapshot()).table
        assert table.vote is None
        assert len(table.present()) == 3


async def test_a_substitute_gets_the_hand_and_the_old_panel_stops_working(tmp_path):
    async with open_world(tmp_path) as world:
        absent, proposer, third = await absent_player(world)
        old = absent.panel
        await proposer.more("Substitute for")
        await third.press(world.table, "Yes")
        assert "two seats" in (await third.press(world.table, "Take a seat")).said
        newcomer = world.person("Di")
        reply = await newcomer.press(world.table, "Take a seat")
        assert reply.message.moves
        assert world.said("takes over")
        assert newcomer.panel.moves
        assert not absent.panel.controls
        assert "passed to someone else" in (await absent.move(old)).said
        assert not (await newcomer.move()).said


async def test_a_rewind_needs_everybody_says_what_was_revealed_and_is_logged(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people = await world.start("nehemiah", THREE)
        await world.play_until(people, lambda snapshot: snapshot.table.reveals)
        before = await world.snapshot()
        turn = before.state.turn - 2

        async def propose():
            turns = await ann.pick(await ann.press(world.table, "More"), "Rewind")
            await ann.press(await ann.pick(turns, f"Turn {turn}, secrets revealed"), "Confirm")
            await bob.press(world.table, "Yes")

        await propose()
        await world.wait(2 * MINUTE + 1)
        assert (await world.snapshot()).state.turn == before.state.turn, "silence is no consent"
        await propose()
        await cy.press(cy.panel, "Yes")
        after = await world.snapshot()
        assert after.state.turn == turn
        assert after.state.rng.seed != before.state.rng.seed
        [notice] = world.said("rewinds the game")
        assert "Hidden things were revealed" in notice.text
        assert world.sql("SELECT max(turn) FROM checkpoints") == [(turn,)]
        await world.play_until(people, lambda snapshot: snapshot.state.turn > turn + 3)


async def test_the_table_pauses_changes_pace_and_abandons_by_vote(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah"))
        old = first.panel
        question = await first.pick(await first.press(world.table, "More"), "Abandon")
        await second.more("Pause")
        assert "still open" in (await first.press(question, "Confirm")).said
        await first.press(world.table, "Yes")
        assert "paused" in (await first.move(old)).said
        await first.press(world.table, "Resume")
        await first.more("Play over days")
        await second.press(world.table, "Yes")
        assert (await world.snapshot()).table.pace is Pace.DAYS
        await world.wait(MINUTE + 1)
        await first.more("Abandon")
        assert "no seat" in (await world.person("Eve").press(world.table, "Yes")).said
        await second.press(world.table, "Yes")
        assert (await world.snapshot()).table.status is Status.ENDED
        assert world.sql("SELECT * FROM results") == []


async def test_a_player_who_is_away_can_still_object_to_scoring_now(tmp_path):
    async with open_world(tmp_path) as world:
        stays, away = await world.in_turn(await world.start("nehemiah"))
        await away.more("Let the computer")
        await stays.more("Score now")
        await away.press(away.panel, "No")
        await world.wait(MINUTE + 1)
        await stays.more("Score now")
        assert (await world.snapshot()).running
        await world.wait(2 * MINUTE + 1)
        assert (await world.snapshot()).table.status is Status.FINISHED, "their silence is consent in the end"


async def test_no_grace_period_runs_while_a_player_cannot_move(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah"))
        await second.more("Warn")
        await first.more("Pause")
        await second.press(world.table, "Yes")
        await world.wait(20 * MINUTE)
        assert "Computer for" not in await offered(second)


async def test_a_move_and_its_undo_wind_up_neither_the_turn_limit_nor_the_grace_period(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(
            await world.start("nehemiah", THREE[:2], computers=1, options=[["Live, 15"]])
        )
        await second.more("Warn")
        turn = (await world.snapshot()).state.turn
        for _ in range(3):
            await world.wait(4 * MINUTE)
            await first.move()
            await first.press(first.panel, "Undo")
        assert "Computer for" not in await offered(second), "a warning does not cut the turn limit short"
        await world.wait(3 * MINUTE + 1)
        assert (await world.snapshot()).state.turn > turn
        assert "Computer for" in await offered(second)


async def test_a_vote_to_score_lapses_when_the_game_moves_on_or_a_moderator_pauses(tmp_path):
    async with open_world(tmp_path) as world:
        first, second, _ = await world.in_turn(await world.start("nehemiah", THREE))
        await second.more("Score now")
        await first.move()
        assert (await world.snapshot()).table.vote is None
        await first.more("Abandon")
        await world.person("Mo", moderator=True).slash("mod pause")
        assert (await world.snapshot()).table.vote is None


async def test_resume_brings_a_panel_whose_token_has_died_back_to_life(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1)
        panel = (await ann.slash("hand")).message
        await ann.more("Pause")
        await world.wait(20 * MINUTE)
        assert (await ann.press(world.fresh(panel), "Resume")).message.moves


async def test_a_vote_outlasts_a_restart_and_downtime_does_not_close_it(tmp_path):
    async with open_world(tmp_path) as world:
        absent, proposer, third = await absent_player(world)
        await proposer.more("Computer for")
        [notice] = world.said("asks:")
        await world.restart(down_for=DAY, clean=False)
        assert (await world.snapshot()).table.vote is not None
        await third.press(notice, "Yes")
        assert "Take my seat back" in absent.panel.labels


async def test_a_substitute_does_not_inherit_a_ballot(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        di = world.person("Di")
        await ann.more("Abandon")
        await world.person("Mo", moderator=True).confirm("replace", player=ann.member, substitute=di.member)
        await di.press(world.table, "Take a seat")
        await bob.press(world.table, "Yes")
        assert (await world.snapshot()).running
        assert "Yes" in di.panel.labels


async def test_a_rewind_leaves_a_substitute_in_the_seat(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = people = await world.in_turn(await world.start("nehemiah"))
        old, mod, di = first.panel, world.person("Mo", moderator=True), world.person("Di")
        await world.play_until(people, lambda snapshot: snapshot.state.turn == 4)
        await mod.confirm("replace", player=first.member, substitute=di.member)
        await di.press(world.table, "Take a seat")
        await mod.confirm("rewind", turn=1)
        assert "passed to someone else" in (await first.move(old)).said
        assert not (await di.move()).said


async def test_a_seat_that_an_invitation_only_table_votes_open_can_be_taken(tmp_path):
    async with open_world(tmp_path) as world:
        _, other = await world.in_turn(await world.start("nehemiah", options=[["By invitation"]]))
        await other.more("Warn")
        await world.wait(5 * MINUTE + 1)
        await other.more("Substitute for")
        assert (await world.person("Di").press(world.table, "Take a seat")).message.moves


async def test_with_two_seats_open_a_returning_player_gets_their_own(tmp_path):
    async with open_world(tmp_path) as world:
        people, mod = await world.start("nehemiah", THREE), world.person("Mo", moderator=True)
        table = (await world.snapshot()).table
        people.sort(key=lambda person: table.seat_of(person.id))
        for person in people[1:]:
            await mod.confirm("bar", user=person.member)
        await mod.slash("mod unbar", user=people[2].member)
        await people[2].press(world.table, "Take a seat")
        assert (await world.snapshot()).table.seat_of(people[2].id) == 2


async def test_more_offers_no_vote_that_cannot_be_held_and_says_why(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await ann.more("Abandon")
        assert "Pause" not in await offered(bob)
        assert "still open" in (await bob.press(world.table, "More")).text
        await world.person("Mo", moderator=True).slash("mod pause")
        assert await offered(bob) == "Let the computer play for me Resign"
        assert "A moderator paused" in (await bob.press(world.table, "More")).text
