"""Tabs, narrower questions, the recap and the waiting panel, by clicks."""

import re
from unittest.mock import AsyncMock, patch

from bot.tables.host import Host
from engines.core import Advice
from engines.nehemiah.moves import Confirm, Good, SetBid
from tests.bot.harness import open_world
from tests.bot.toy import TOY, toy_world

PRIMARY = 1
TABS = ("Harbour", "Crates", "Scores")
FERRIES = ["Puffin", "Heron", "Walrus"]


def open_tab(panel):
    [label] = [each["label"] for each in panel.controls if each["label"].startswith(TABS) and each["style"] == PRIMARY]
    return label


def picture(panel):
    [shown] = panel.pictures
    return shown["media"]["url"].rpartition("/")[2]


def choices(panel):
    return [each["label"] for each in panel.moves]


def recap(panel):
    return re.findall(r"^-# .*?(\w+): \d on \w+", panel.text, re.MULTILINE)


async def seated(world, names=("Ann", "Bob"), **settings):
    """In the order of their turns."""
    people = await world.start(TOY, names, **settings)
    table = (await world.snapshot()).table
    return sorted(people, key=lambda person: table.seat_of(person.id))


async def take_turn(person):
    await person.press(person.panel, "Walrus")
    await person.move()


async def test_a_tab_swaps_the_picture_in_place_and_changes_nothing_else(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second = await seated(world)
        before, others, version = first.panel, (second.panel, world.table), (await world.snapshot()).table.version
        assert not any(before.button(tab)["custom_id"].startswith("move:") for tab in TABS)
        await first.press(before, "Crates")
        after = first.panel
        assert (open_tab(before), open_tab(after)) == ("Harbour", "Crates")
        assert picture(after) != picture(before)
        assert (after.id, after.text, after.moves) == (before.id, before.text, before.moves)
        assert [part["type"] for part in after.parts] == [part["type"] for part in before.parts]
        assert (await world.snapshot()).table.version == version
        assert (second.panel, world.table) == others


async def test_the_open_tab_goes_round_its_parts(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world)
        seen = [picture((await first.press(first.panel, "Scores")).message) for _ in range(3)]
        assert seen[0] == seen[2] != seen[1]
        assert open_tab(first.panel) == "Scores ›"


async def test_each_step_opens_at_its_own_tab(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second = await seated(world)
        await second.press(second.panel, "Scores")
        await first.press(first.panel, "Scores")
        await first.press(first.panel, "Walrus")
        assert open_tab(first.panel) == "Harbour"
        await first.press(first.panel, "Scores")
        assert "Which crate" in first.panel.text
        await first.move()
        assert (open_tab(first.panel), open_tab(second.panel)) == ("Crates", "Harbour")


async def test_a_narrower_question_opens_and_closes_without_touching_the_game(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world)
        before, saved = first.panel, await world.saved()
        assert "Back" not in before.labels
        await first.press(before, "Heron")
        assert "Which crate for the Heron?" in first.panel.text
        assert all(label.endswith(" on B") for label in choices(first.panel))
        assert picture(first.panel) != picture(before)
        await first.press(first.panel, "Back")
        assert (first.panel.text, choices(first.panel), picture(first.panel)) == (before.text, FERRIES, picture(before))
        assert await world.saved() == saved


async def test_an_old_question_does_not_open_on_a_later_turn(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second = await seated(world)
        old = first.panel
        await take_turn(first)
        await take_turn(second)
        assert (await first.press(old, "Heron")).said
        assert choices(first.panel) == FERRIES


async def test_nobody_opens_a_question_or_a_tab_on_anothers_panel(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second = await seated(world)
        before, eve = first.panel, world.person("Eve")
        for person, label in ((second, "Heron"), (eve, "Heron"), (eve, "Crates")):
            assert (await person.use(world.table, before.button(label))).said
        assert first.panel == before
        assert not second.panel.moves


async def test_a_questions_buttons_outlast_a_restart(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world)
        await first.press(first.panel, "Heron")
        narrow = first.panel
        await world.restart()
        await first.press(narrow, "Back")
        assert choices(first.panel) == FERRIES
        await world.restart()
        await first.move(narrow)
        assert [len(cargo) for cargo in (await world.snapshot()).state.cargo] == [0, 1, 0]


async def test_the_text_version_has_the_questions_with_every_detail_and_no_tabs(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world)
        await first.press(first.panel, "Heron")
        assert "to go" not in first.panel.text
        await first.pick(await first.slash("settings"), "Panels by DM", "Text instead")
        panel = first.panel
        assert not panel.pictures
        assert not set(TABS) & set(panel.labels)
        assert all(f"**{label}**: The Heron then has" in panel.text for label in choices(panel))
        await first.press(panel, "Back")
        await take_turn(first)
        assert (await world.snapshot()).state.turn == 2


async def test_a_paused_panel_follows_a_switch_to_text(tmp_path):
    async with toy_world(tmp_path) as world:
        [ann] = await seated(world, ["Ann"], computers=1)
        await ann.more("Pause")
        assert "Paused" in ann.panel.text
        await ann.pick(await ann.slash("settings"), "Panels by DM", "Text instead")
        assert not ann.panel.pictures


async def test_a_waiting_panel_says_who_is_up_and_is_edited_once_a_turn(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second, third, last = await seated(world, ("Ann", "Bob", "Cy", "Di"))
        await take_turn(first)
        own = picture(first.panel)
        for mover, following, told in ((second, third, [second]), (third, last, [second, third])):
            await world.wait(5)
            before, since = first.panel, len(world.requests)
            await take_turn(mover)
            panel = first.panel
            assert re.search(rf"Waiting for .*{following.member.name}.*\n.*<t:\d+:R>", panel.text)
            assert recap(panel) == [each.member.name for each in told]
            assert (panel.id, picture(panel), panel.moves) == (before.id, own, [])
            heading = panel.payload["components"][0]["content"].splitlines()[0]
            edits = [each.json for each in world.requests[since:] if each.method == "PATCH"]
            assert sum(edit["components"][0].get("content", "").startswith(heading) for edit in edits) == 1


async def test_the_recap_is_only_on_a_turns_first_step(tmp_path):
    async with toy_world(tmp_path) as world:
        first, second = await seated(world)
        await take_turn(first)
        assert (recap(first.panel), recap(second.panel)) == ([], [first.member.name])
        await second.press(second.panel, "Heron")
        assert not recap(second.panel)
        await second.press(second.panel, "Back")
        assert recap(second.panel)
        await take_turn(second)
        assert not recap(second.panel)


async def test_explain_follows_the_open_question_and_says_what_the_lock_means(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world)
        wide = (await first.press(first.panel, "Explain")).text
        assert "filled exactly" in wide
        assert "🔒" not in wide
        await first.press(first.panel, "Heron")
        narrow = await first.press(first.panel, "Explain")
        assert "On Heron." in narrow.text
        assert "🔒 marks a choice" in narrow.text
        assert "exactly" in (await first.press(narrow, "Loading a crate")).text


async def test_a_hint_gives_the_route_from_the_open_question_and_a_reason(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world, options=[["Hints"]])

        async def hint():
            route, reason, *_ = (await first.press(first.panel, "Hint")).said.splitlines()
            assert "leaves a gap" in reason
            return re.findall(r"\*\*(.+?)\*\*", route)

        ferry, crate = await hint()
        await first.press(first.panel, next(each for each in FERRIES if each != ferry))
        assert await hint() == ["Back", ferry, crate]
        await first.press(first.panel, "Back")
        await first.press(first.panel, ferry)
        assert await hint() == [crate]
        await first.press(first.panel, crate)
        assert (await world.snapshot()).state.turn == 2


async def test_a_hint_is_the_same_whatever_is_hidden(tmp_path):
    async with toy_world(tmp_path) as world:
        first, _ = await seated(world, options=[["Hints"]])
        toy = (await world.snapshot()).game
        toy.wording = type(toy.wording)()
        toy.wording.reason = lambda state, seat, move: f"{state.hands[1]} {state.pile}"
        before = (await first.press(first.panel, "Hint")).said
        async with world.edit() as change:
            state = change.state
            state.hands[1], state.pile[:3] = tuple(sorted(state.pile[:3])), state.hands[1]
        assert (await first.press(first.panel, "Hint")).said == before


async def test_the_recap_is_gone_once_a_turn_of_several_moves_has_begun(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")
        await world.play_until(people, lambda snapshot: snapshot.state.turn > 4, sensible=True)
        for _ in range(40):
            (person, rival), before = await world.in_turn(people), await world.snapshot()
            told = rival.member.name in person.panel.parts[0]["content"]
            await person.use(*person.sensible_click(person.panel, before))
            if told and (await world.snapshot()).state.turn == before.state.turn and person.panel.moves:
                break
        else:
            raise AssertionError("no turn had two moves")
        assert "\n" not in person.panel.parts[0]["content"]


async def test_a_hint_gives_a_bid_whole_as_clicks_that_can_be_followed(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1, options=[["Construction", "Hints"]])
        saved, advice = await world.saved(), map(Advice, (SetBid(Good.WORKERS, 2), SetBid(Good.GOLD, 2), Confirm()))
        with patch.object(Host, "advice", AsyncMock(side_effect=advice)):
            route, reason = (await ann.press(ann.panel, "Hint")).said.splitlines()
        assert await world.saved() == saved
        assert reason
        amounts, workers, gold, seal = re.findall(r"\*\*(.+?)\*\*", route)
        await ann.press(ann.panel, amounts)
        for field in (workers, gold):
            await ann.pick(ann.panel, field.partition(": ")[2])
        assert seal == "Bid 2 workers, 2 gold"
        assert not (await ann.press(ann.panel, seal)).said
