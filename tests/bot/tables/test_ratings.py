import pytest

from tests.bot.harness import open_world


async def test_leaving_a_rated_game_is_a_loss_and_a_substitute_never_loses_rating(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = await world.start("nehemiah", ["Ann", "Bob", "Cy"])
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


@pytest.mark.parametrize("setup", [{"computers": 1}, {"options": [["Hints"]]}, {"options": [["Friendly"]]}])
async def test_computers_hints_or_the_hosts_wish_make_a_game_unrated(tmp_path, setup):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah", **setup)
        await world.score_now(ann, bob)
        assert "No rated game" in (await ann.slash("leaderboard", game="nehemiah")).said
        assert "1 game" in (await ann.slash("stats")).text


@pytest.mark.parametrize("quitter", [0, 1])
@pytest.mark.parametrize("then", ["Resign", "Let the computer"])
async def test_who_resigns_gains_nothing_when_the_opponent_leaves_too(tmp_path, quitter, then):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")
        await people[quitter].more("Resign")
        await people[1 - quitter].more(then)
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
