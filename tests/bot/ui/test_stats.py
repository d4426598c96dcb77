"""Head-to-head records, and posting statistics to the channel."""

from tests.bot.harness import open_world
from tests.bot.ui.test_who_sees_what import hidden_channel


async def test_posted_statistics_show_nothing_of_a_hidden_channel(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = map(world.person, ("Ann", "Bob", "Cy"))
        secret = hidden_channel(world, ann, cy)
        await world.start("nocturion", [ann, cy], channel=secret)
        await ann.press(await ann.pick(await ann.press(world.table_in(secret), "More"), "Score now"), "Confirm")
        await cy.press(world.table_in(secret), "Yes")
        assert "nothing to post" in (await ann.press(await ann.slash("stats"), "Post")).said
        await world.start("nehemiah", [ann, bob])
        await world.score_now(ann, bob)

        own, others = await ann.slash("stats"), await bob.slash("stats", player=ann.member)
        assert f"<@{bob.id}>: **1** level" in own.text
        assert (str(cy.id) in own.text, str(cy.id) in others.text) == (True, False)
        since = len(world.requests)
        await ann.press(own, "Post")
        [posted] = world.said("Statistics")
        assert ("Nehemiah" in posted.text, "Nocturion" in posted.text, str(cy.id) in posted.text) == (
            True,
            False,
            False,
        )
        assert not posted.controls
        assert not world.notified(bob, since)
        await ann.press(await ann.slash("stats", secret), "Post")
        assert all(title in world.said("Statistics", secret)[0].text for title in ("Nehemiah", "Nocturion"))


async def test_a_leaderboard_is_posted(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        await world.play_enough_to_rate()
        await world.score_now(ann, bob)
        assert not (await ann.press(await ann.slash("leaderboard", game="nehemiah"), "Post")).message.controls
        [posted] = world.said("leaderboard")
        assert all(words in posted.text for words in ("Ann", "Bob", f"Posted by <@{ann.id}>"))
