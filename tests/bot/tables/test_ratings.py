import json
from itertools import product

import pytest

from bot.store.records import Person, Placing, Status
from bot.store.results import Skill, rating, updated
from bot.tables.paces import DAY
from tests.bot.harness import open_world
from tests.bot.released.test_old_controls import SAVED, released


async def test_leaving_a_rated_game_is_a_loss_and_a_substitute_never_loses_rating(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = await world.start("nehemiah", ["Ann", "Bob", "Cy"])
        await world.play_enough_to_rate()
        mod, di = world.person("Mo", moderator=True), world.person("Di")
        await mod.press(await mod.slash("mod replace", player=ann.member, substitute=di.member), "Confirm")
        await di.press(world.table, "Take a seat")
        await di.more("Resign")
        await bob.more("Let the computer")
        await world.score_now(cy, bob)
        changes = await world.bot.host.store.results.rating_changes(1)
        assert changes[cy.id] > 0 > changes[ann.id]
        assert changes[cy.id] > changes[bob.id]
        assert changes[di.id] >= 0
        board = (await ann.slash("leaderboard", game="nehemiah")).text
        assert board.index("Cy") < board.index("Ann")
        assert "1 win" in (await ann.slash("stats", player=cy.member)).text
        assert "3rd of 3" in (await ann.slash("stats")).text
        assert f"3rd Ann (left the game) · rating {round(changes[ann.id])}" in world.said("Final scores")[0].text


@pytest.mark.parametrize("setup", [{"computers": 1}, {"options": [["Hints"]]}, {"options": [["Friendly"]]}])
async def test_computers_hints_or_the_hosts_wish_make_a_game_unrated(tmp_path, setup):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah", **setup)
        await world.play_enough_to_rate()
        await world.score_now(ann, bob)
        assert "No rated game" in (await ann.slash("leaderboard", game="nehemiah")).said
        assert "1 game" in (await ann.slash("stats")).text


@pytest.mark.parametrize("quitter", [0, 1])
@pytest.mark.parametrize("then", ["Resign", "Let the computer"])
async def test_who_resigns_gains_nothing_when_the_opponent_leaves_too(tmp_path, quitter, then):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")
        await world.play_enough_to_rate()
        await people[quitter].more("Resign")
        await people[1 - quitter].more(then)
        if then != "Resign":
            await world.skip_to(lambda state: state.outcome())
        assert max((await world.bot.host.store.results.rating_changes(1)).values()) <= 0
        assert "0 wins" in (await people[quitter].slash("stats")).text
        if then != "Resign":
            table = (await world.snapshot()).table
            assert table.outcome.ranks[table.seat_of(people[quitter].id)] == 2


async def test_the_rematch_of_a_rated_game_does_not_seat_the_computer_that_filled_in(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await world.person("Mo", moderator=True).confirm("replace", player=ann.member)
        await world.score_now(bob)
        await bob.press(world.said("Final scores")[0], "Rematch")
        assert "Needs 1 more player" in world.table.text


def patterns(players):
    """Every way to share out the places."""
    for ties in product((False, True), repeat=players - 1):
        ranks = [1]
        for tied in ties:
            ranks.append(ranks[-1] if tied else len(ranks) + 1)
        yield ranks


@pytest.mark.parametrize("skill", [Skill(), Skill(31, 2)])
@pytest.mark.parametrize("leavers", [False, True])
def test_among_equals_a_better_place_gains_more(skill, leavers):
    every = [ranks for players in range(2, 7) for ranks in patterns(players)]
    assert len(every) == 62
    for ranks in every:
        placings = [Placing(Person(1, ""), rank, 0, False, leavers and rank == ranks[-1]) for rank in ranks]
        after = [rating(*each) for each in updated([skill] * len(ranks), placings)]
        for (rank, new), (other_rank, other) in product(zip(ranks, after, strict=True), repeat=2):
            assert new > other if rank < other_rank else rank > other_rank or new == pytest.approx(other), ranks


def test_a_win_counts_the_same_at_a_table_of_any_size():
    def winner(players):
        placings = [Placing(Person(1, ""), rank + 1, 0, False, False) for rank in range(players)]
        return round(rating(*updated([Skill()] * players, placings)[0]))

    assert [winner(players) for players in range(2, 7)] == pytest.approx([1138] * 5, abs=2)


async def exported(world, person):
    closing = world.said("Final scores")[0]
    result = person.send_click(closing, closing.button("Export"))
    await world.env.settle()
    return json.loads(await result.response.attachments[0].read())


@pytest.mark.parametrize("how", ["score", "resign", "computer"])
async def test_a_game_that_was_barely_played_is_not_rated_and_says_so(tmp_path, how):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        if how == "score":
            assert "too soon" in (await ann.pick(await ann.press(world.table, "More"), "Score now")).text
            await world.score_now(ann, bob)
        elif how == "resign":
            await ann.more("Resign")
            await bob.press(bob.panel, "Take the win")
        else:
            await ann.more("Let the computer")
            await world.skip_to(lambda state: state.outcome())
        assert "Not rated" in world.said("Final scores")[0].text
        assert world.sql("SELECT * FROM ratings") == []
        assert "1 game" in (await ann.slash("stats")).text
        assert (await exported(world, bob))["rated"] is False


async def test_the_last_player_is_offered_the_win_and_may_play_on(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await world.play_enough_to_rate()
        await ann.more("Resign")
        [offer] = world.said("everybody else has left")
        assert not (await bob.move()).said
        assert "You resigned" in (await ann.press(offer, "Take the win")).said
        await world.restart()
        await bob.press(offer, "Take the win")
        assert "Bob wins" in world.said("Final scores")[0].text
        changes = await world.bot.host.store.results.rating_changes(1)
        assert changes[bob.id] > 0 > changes[ann.id]


async def test_a_win_that_nobody_takes_is_given_in_place_of_sleep(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        await ann.more("Resign")
        await world.wait(2 * DAY + 1)
        assert "Bob wins" in world.said("Final scores")[0].text


async def test_when_both_resign_nobody_wins_anywhere(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")
        await world.play_enough_to_rate()
        for person in people:
            await person.more("Resign")
        closing = world.said("Final scores")[0].text
        assert "Nobody wins" in closing
        assert closing.count("2nd") == 2
        assert all(["2nd of 2" in (await person.slash("stats")).text for person in people])
        assert (await exported(world, people[0]))["outcome"]["ranks"] == [2, 2]
        assert set((await world.bot.host.store.results.rating_changes(1)).values()) == {0}


async def test_a_loser_who_erases_their_data_does_not_take_the_winners_rating(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await world.play_enough_to_rate()
        await ann.press(await ann.press(await ann.slash("settings"), "Erase"), "Erase")
        await bob.press(bob.panel, "Take the win")
        assert await world.bot.host.store.results.rating_changes(1) == {bob.id: pytest.approx(138, abs=1)}


async def test_a_stored_table_is_judged_by_its_length_and_stored_ratings_carry_over(tmp_path):
    async with released(tmp_path) as release:
        world, ratings = release.world, "SELECT user_id, mu, sigma FROM ratings ORDER BY user_id"
        stored = world.sql(ratings)
        await release.click("Vic", "vote table", "vote:10:1:1")
        table = (await world.snapshot(SAVED["tables"]["vote"])).table
        assert (table.status, table.barely_played) == (Status.FINISHED, True)
        assert world.sql(ratings) == stored != []
