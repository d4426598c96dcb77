import json
import re

import pytest

from bot.ui.topics import matching, topics_of
from engines import GAMES
from engines.core.phrases import fill
from tests.bot.harness import open_world


async def read_all(person, reply):
    text = reply.text
    while any(label.startswith("Next (") for label in reply.message.labels):
        reply = await person.press(reply, "Next (")
        text += "\n" + reply.text
    return text


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_is_found_by_its_key_and_its_title(game):
    topics = topics_of(GAMES[game], GAMES[game].components)
    for topic in topics[::3]:
        assert topics[matching(topics, topic.key)[0]] == topic
        assert topics[matching(topics, topic.title.upper())[0]].title.lower() == topic.title.lower()


async def test_rules_forgive_typing_errors_and_work_in_dms(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        suggestions = await ann.suggestions("rules", "topic", "enrgise", game="nucleum")
        assert "Energize" in suggestions[0]["name"]
        assert "Energize" in (await ann.slash_in_dm("rules", game="nucleum", topic=suggestions[0]["value"])).text
        assert "nothing like that" in (await ann.slash("rules", game="nodwick", topic="zzqqxx")).said
        assert await ann.suggestions("rules", "topic", "x") == []


@pytest.mark.parametrize("game", GAMES)
async def test_help_leads_to_every_topic_and_the_player_aid(tmp_path, game):
    async with open_world(tmp_path) as world:
        ann, titles = world.person("Ann"), set()
        reply = await ann.press(await ann.slash("help"), GAMES[game].title)
        assert (await ann.press(reply, "Player aid")).message.pictures
        sections = reply.message.controls[0]
        for section in sections["options"]:
            page = await ann.use(reply.message, sections, [section["value"]])
            titles |= {option["label"] for option in page.message.controls[1]["options"]}
        assert titles == {topic.title for topic in topics_of(GAMES[game], GAMES[game].components)}


@pytest.mark.parametrize("game", GAMES)
async def test_a_coached_game_is_private_gives_each_tip_once_and_explains_each_step(tmp_path, game):
    async with open_world(tmp_path) as world:
        ann, tips = world.person("Ann"), []
        panel = (await ann.slash("learn", game=game)).message
        assert panel.ephemeral
        for _ in range(25):
            panel, taught = world.fresh(panel), len((await world.snapshot()).table.taught)
            assert "This step" in (await ann.press(panel, "Explain")).text
            await ann.move(panel)
            if len((await world.snapshot()).table.taught) > taught:
                tips += [line for line in panel.text.splitlines() if line.startswith("💡")]
        assert len(set(tips)) == len(tips) >= 3
        assert not world.messages()
        assert not ann.dms
        assert (await ann.slash_in_dm("learn", game=game)).message.moves
        assert world.sql("SELECT count(*) FROM tables") == [(1,)]
        assert "no such table" in (await world.person("Eve").slash("board", table=1)).said


async def test_explain_says_why_a_choice_is_missing(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah")

        def missing(snapshot):
            decision = snapshot.game.wording.decision(snapshot.state, snapshot.state.waiting_for()[0])
            return [line for line in decision.missing if "you have" in line]

        await world.play_until(people, missing)
        first = (await world.in_turn(people))[0]
        assert missing(await world.snapshot())[0] in (await first.press(first.panel, "Explain")).text


@pytest.mark.parametrize("game", GAMES)
async def test_the_text_version_is_complete_and_enough_to_play(tmp_path, game):
    async with open_world(tmp_path) as world:
        [ann] = await world.start(game, ["Ann"], computers=GAMES[game].players[-1] - 1)
        await ann.pick(await ann.slash("settings"), "Panels by DM", "Text instead")
        for _ in range(20):
            assert not ann.panel.pictures
            await ann.move()
        snapshot, text = await world.snapshot(), await read_all(ann, await ann.slash("board"))
        whole = snapshot.game.wording.describe(snapshot.state.view(snapshot.table.seat_of(ann.id)))
        for line in whole.splitlines():
            assert "{@" in line or fill(line, lambda seat: snapshot.table.seats[seat].name).strip() in text


@pytest.mark.parametrize("game", GAMES)
async def test_board_offers_every_closeup_to_a_spectator(tmp_path, game):
    async with open_world(tmp_path) as world:
        await world.start(game, computers=1)
        eve = world.person("Eve")
        board = (await eve.slash("board")).message
        menu, seen = board.controls[0], set()
        for option in menu["options"]:
            [picture] = (await eve.use(board, menu, [option["value"]])).message.pictures
            seen.add(picture["media"]["url"].rpartition("/")[2])
        assert len(seen) > 2
        assert any("Ann" in option["label"] for option in menu["options"])
        assert not (await eve.slash("board", text=True)).message.pictures


async def test_the_log_holds_the_whole_game_and_only_what_the_reader_may_see(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nocturion")
        await world.skip_to(lambda state: state.turn > 20)
        snapshot, eve = await world.snapshot(), world.person("Eve")
        entries = [entry for entry in await world.bot.host.store.tables.entries(1) if entry.text]
        for reader in (ann, eve):
            newest = await reader.press(await reader.slash("board"), "Log")
            text = await read_all(reader, await reader.pick(newest, "Page 1"))
            lines = [
                line for line in text.splitlines() if not re.fullmatch(r"### .*|\*\*[^*]*\*\*(, continued)?", line)
            ]
            assert len(lines) == sum(entry.visible_to(snapshot.table.seat_of(reader.id)) for entry in entries)
        assert len(lines) < len(entries)


async def test_only_a_finished_game_is_replayed_or_exported(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = people = await world.start("nehemiah")
        await world.play_until(people, lambda snapshot: snapshot.state.turn == 4)
        assert "secrets" in (await ann.slash("replay", table=1)).said
        assert "secrets" in (await ann.use(world.table, {"type": 2, "custom_id": "export:1"})).said
        await world.score_now(*people)
        steps = [await ann.slash("replay")]
        while "the end" not in steps[-1].text:
            steps.append(await ann.press(steps[-1], "Next"))
        assert [step.text.count("sends a worker") > 0 for step in steps][:2] == [False, True]
        assert len({step.message.pictures[0]["media"]["url"].rpartition("/")[2] for step in steps[:4]}) == 4
        result = ann.send_click(steps[-1].message, steps[-1].message.button("Export"))
        await world.env.settle()
        document = json.loads(await result.response.attachments[0].read())
        assert {seat["name"] for seat in document["seats"]} == {"Ann", "Bob"}
        state = GAMES["nehemiah"].start(2, int(document["final"]["state"]["rng"]["seed"]))
        for entry in document["log"]:
            if entry["kind"] == "move":
                state.apply(entry["seat"], GAMES["nehemiah"].parse_move(entry["text"]))
        assert json.loads(GAMES["nehemiah"].save(state)) == document["final"]


async def test_a_replay_has_each_turns_board_as_text(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = people = await world.start("nucleum")
        eve = world.person("Eve")
        opening = await read_all(eve, await eve.slash("board", text=True))
        await world.skip_to(lambda state: state.turn > 6)
        await world.score_now(*people)
        text = await read_all(ann, await ann.press(await ann.slash("replay"), "As text"))
        assert {line for line in opening.splitlines() if not line.startswith("###")} <= set(text.splitlines())


@pytest.mark.parametrize("column", ["state", "record"])
async def test_a_damaged_coached_game_needs_no_moderator(tmp_path, column):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        panel = (await ann.slash("learn", game="nehemiah")).message
        await world.restart(meanwhile=lambda: world.sql(f"UPDATE tables SET {column} = 'junk'"))
        assert "/learn" in (await ann.move(panel)).said
        assert (await ann.slash("learn", game="nehemiah")).message.moves
