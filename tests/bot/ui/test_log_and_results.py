import re

import pytest

from bot.tables import lifecycle
from tests.bot.harness import open_world
from tests.bot.toy import TOY, toy_world


async def log_pages(person):
    reply = await person.press(await person.slash("board"), "Log")
    pages = [reply.text]
    while "Previous" in reply.message.labels:
        pages.insert(0, (reply := await person.press(reply, "Previous")).text)
    return pages


def headings(pages):
    return [found for page in pages for found in re.findall(r"^\*\*(\w+ \d+)\*\*$", page, re.MULTILINE)]


async def test_the_log_counts_as_the_table_does_in_order_after_rewinds(tmp_path):
    async with toy_world(tmp_path) as world:
        ann, *_ = await world.start(TOY, computers=2)
        for reach, back in ((30, 9), (21, 14)):
            await world.skip_to(lambda state, reach=reach: state.turn >= reach)
            async with world.edit() as change:
                await lifecycle.rewind(change, back, "A moderator")
        await world.skip_to(lambda state: state.turn > 32)
        pages = await log_pages(ann)
        assert len(pages) > 1
        assert all(page.splitlines()[1].startswith("**Round ") for page in pages)
        assert headings(pages)[:8] == [f"Round {number}" for number in range(1, 9)]
        assert "".join(pages).count("rewinds the game") == 2


async def test_a_log_that_was_stored_without_stages_counts_turns(tmp_path):
    async with toy_world(tmp_path) as world:
        ann, _ = await world.start(TOY)
        await world.skip_to(lambda state: state.turn > 3)
        world.sql("UPDATE log SET entry = json_remove(CAST(entry AS TEXT), '$.stage')")
        assert headings(await log_pages(ann)) == ["Turn 1", "Turn 2", "Turn 3"]


async def test_the_lobbys_notices_stay_out_of_the_game(tmp_path):
    async with toy_world(tmp_path) as world:
        [ann], bob = await world.lobby(TOY, ["Ann"]), world.person("Bob")
        async with world.edit() as change:
            change.announce("Come and play!")
        await bob.press(world.table, "Join")
        await bob.pick(await bob.slash("settings"), "Panels by DM", "Text instead")
        await ann.press(world.table, "Start")
        assert world.said("Come and play!")
        assert "Come and play!" not in "".join([bob.panel.text, ann.panel.text, *await log_pages(ann)])


async def test_the_final_scores_are_in_a_channel_once(tmp_path):
    async with toy_world(tmp_path) as world:
        ann, bob = people = await world.start(TOY)
        await bob.pick(await bob.slash("settings"), "Text instead")
        await world.skip_to(lambda state: state.turn > 12)
        panels = [(await person.slash("hand")).message for person in people]
        await world.score_now(ann, bob)
        anns, bobs = (world.fresh(panel).text for panel in panels)
        [closing] = world.said("Final scores")
        assert "Final scores" not in anns + bobs
        assert all("🏆" in text for text in (anns, bobs, closing.text, ann.panel.text))
        assert "Freight" in bobs
        assert "Freight" in closing.pictures[0]["description"]


async def test_a_replay_ends_on_the_result_and_opens_the_log_at_its_turn(tmp_path):
    async with toy_world(tmp_path) as world:
        ann, _ = people = await world.start(TOY, computers=2)
        await world.skip_to(lambda state: state.turn > 36)
        await world.score_now(*people)
        end = await ann.pick(await ann.slash("replay"), "The end")
        assert all(words in end.text for words in ("🏆", "1st", "Ann", "Bob"))
        late = await ann.press(end, "Previous")
        assert "🏆" not in late.text
        log = (await ann.press(late, "Log")).text
        assert "**Round 1**" not in log
        assert re.search(r"Round (9|10)", log)


@pytest.mark.parametrize("restart", [False, True])
async def test_an_open_powers_card_follows_the_game(tmp_path, restart):
    async with open_world(tmp_path, seed=4) as world:
        people = await world.start("nocturion")
        await world.skip_to(lambda state: state.can_stop(1 - state.waiting_for()[0]))
        _, person = await world.in_turn(people)
        card = (await person.press(await person.press(person.panel, "More"), "Powers")).message
        if restart:
            await world.restart()
            await person.press(await person.press(card, "Stop for me: off"), "Stop for me: on")
        await person.press(person.panel, "Stop for me")
        assert "Stop for me: on" in world.fresh(card).labels
        await world.score_now(*people)
        assert not world.fresh(card).controls
