"""The release's database opens, the controls on its messages do what they did, and its tables play on."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.reviews.history import read_turns
from bot.upkeep import PACK_AFTER
from engines import GAMES
from engines.review.retracing import retrace
from tests.bot.harness import Shown, open_world

HERE = Path(__file__).parent
SAVED = json.loads((HERE / "messages.json").read_text())

# Who clicks, on which message, the start of the custom id, the option picked, and words of the answer.
ANSWERS = [
    ("Ann", "finished table", "board", None, "The whole table"),
    ("Ann", "finished table", "log", None, "the log"),
    ("Ann", "final scores", "replay", None, "the opening"),
    ("Ann", "final scores", "export", None, "all of this game"),
    ("Ann", "replay", "~replay:", None, "after turn 1"),
    ("Ann", "replay", "~replay-turn", "After turn 4", "after turn 4"),
    ("Ann", "replay", "~replay-text", None, "Round I of III"),
    ("Ann", "log", "~log:", None, "**Turn 3"),
    ("Ann", "log", "~log-page", "Page 1", "**Turn 1**"),
    ("Ann", "board", "~board", "Column B", "Nehemiah · Column B"),
    ("Ann", "board", "~text", None, "Nehemiah as text"),
    ("Ann", "help", "rules:nucleum", None, "Nucleum · "),
    ("Ann", "rules", "~topic:nehemiah:0:section", "Rulings", "Nehemiah · Rulings"),
    ("Ann", "rules", "~topic:nehemiah:0:title", "Setting up", "### Setting up"),
    ("Ann", "rules", "~rules", None, "### Setting up"),
    ("Ann", "rules", "aid", None, "player aid"),
    ("Ann", "stats", "~stats", None, "**Nehemiah**"),
    ("Ann", "leaderboard", "~leaderboard", None, "Bob"),
    ("Ann", "games, paged", "~games", None, "Your tables"),
    ("Ann", "settings", "~set:snooze", "Snooze for 1 hour", "Snoozed until"),
    ("Ann", "settings", "~erase:0", None, "Erase your data?"),
    ("Ann", "erase", "~settings", None, "Your settings"),
    ("Ann", "lobby table", "setup", None, "Nocturion: options"),
    ("Bob", "thread", "~thread", None, "Your lobby is open"),
    ("Nia", "nehemiah table", "hand", None, "Your turn"),
    ("Nia", "nehemiah panel", "explain", None, "This step"),
    ("Nia", "nehemiah panel", "hint", None, "I would choose"),
    ("Nia", "nehemiah panel", "more", None, "Nehemiah · table 7"),
    ("Ned", "more", "~aid", None, "player aid"),
    ("Ned", "more", "~action", "Score now", "Score now?"),
    ("Ned", "rewind", "~turn", "Turn 6", "Rewind to turn 6?"),
    ("Ned", "rewind", "~more", None, "Nehemiah · table 7"),
    ("Mo", "moderator's question", "~mod", None, "Use the command again"),  # These never outlasted a restart.
    ("Oli", "nocturion panel", "powers", None, "Acting out of turn"),
    ("Oli", "more with powers", "~powers", None, "Acting out of turn"),
    ("Vic", "text panel", "text", None, "Nehemiah as text"),
    ("Win", "nodwick panel", "sheet", None, "No offers or calls"),
    ("Win", "more with a sheet", "~sheet", None, "No offers or calls"),
    ("Win", "nodwick panel", "move:11:2:1:menu", "Tape", "**Want** 🩹 Tape"),
    ("Oli", "powers", "~halt", None, "Stop for me"),
    ("Ann", "erase", "~erase:1", None, "Your data is erased"),
]

# The same, then a table, and words that the click brings to its message or, after a minus, takes from it.
CHANGES = [
    ("Bob", "lobby table", "join", None, "lobby", "Bob"),
    ("Bob", "lobby table", "leave", None, "lobby", "-Bob"),
    ("Ann", "lobby table", "computer:3:easy", None, "lobby", "easy computer"),
    ("Ann", "lobby table", "computer:3:hard", None, "lobby", "hard computer"),
    ("Ann", "options", "~remove", "Lea", "lobby", "-**Lea**"),
    ("Ann", "options", "~switches", "By invitation only", "lobby", "By invitation only"),
    ("Ann", "options", "~pace", "Live, 5 minutes", "lobby", "5 minutes a turn"),
    ("Ann", "lobby table", "start", None, "lobby", "Waiting for"),
    ("Ann", "games", "wake:1:0", None, "asleep", "-Asleep"),
    ("Ann", "final scores", "rematch", None, "finished", "Needs 1 more player"),
    ("Lea", "vacancy table", "sit", None, "vacancy", "Lea"),
    ("Pam", "paused table", "resume", None, "paused", "-**Paused"),
    ("Hal", "stand-in panel", "return", None, "stand-in", "-computer standing in"),
    ("Vic", "vote table", "vote:10:1:1", None, "vote", "The game is over"),
    ("Ned", "pause", "~propose", None, "nehemiah", "Yet to vote"),
    ("Ned", "resign", "~do", None, "nehemiah", "resigned"),
]

# The same, and what the answer then shows: a button's label, or a menu's option that is picked.
SETTINGS = [
    ("Ann", "settings", "~set:from", "Quiet from 05:00", "Quiet from 05:00"),
    ("Ann", "settings", "~set:until", "Quiet until 06:00", "Quiet until 06:00"),
    ("Ann", "settings", "~set:switches", "Text instead", "Text instead of pictures"),
    ("Oli", "powers", "~answer", "Gloom Stag, on rivals' turns: always", "Gloom Stag, on rivals' turns: always"),
    ("Oli", "nocturion panel", "stop", None, "Stop for me: on"),
    ("Wes", "draft", "move:11:1:1:page", None, "Send"),
    ("Wes", "draft", "move:11:1:1:set:2", "Tape", "Want Tape"),
]

PANELS = {
    "nehemiah": ("Nia", "Ned", "nehemiah panel"),
    "nocturion": ("Oli", "Oda", "nocturion panel"),
    "nucleum": ("Uri", "Uma", "nucleum panel"),
    "nodwick": ("Wes", "Win", "Wyn", "draft"),
}


class Release:
    """The server as the release left it, with today's bot on it."""

    def __init__(self, world):
        self.world, backend = world, world.env.backend
        world.guild = world.env.create_guild(id=SAVED["guild"])
        self.channels, self.people = {}, {}
        for name, id_ in SAVED["channels"].items():
            with self._next_id(id_):
                self.channels[name] = world.guild.create_text_channel(name)
        for name, ids in SAVED["people"].items():
            with self._next_id(ids["id"]):
                self.people[name] = world.person(name)
            with self._next_id(ids["dm"]):
                backend.get_dm_channel(ids["id"])
        for id_, each in sorted({each["id"]: each for each in SAVED["messages"].values()}.items()):
            with self._next_id(id_):
                sent = {"components": each["components"], "flags": each["flags"], "broadcast": False}
                backend.create_message(each["channel"], world.bot.user.id, each["content"], **sent)

    def _next_id(self, id_):
        return patch.object(self.world.env.backend, "snowflake", return_value=id_)

    def message(self, name):
        saved = SAVED["messages"][name]
        present = self.world.fresh(Shown(saved["id"], saved["channel"], {}))
        return Shown(saved["id"], saved["channel"], present.payload | {"components": saved["components"]})

    async def click(self, who, name, start, label=None, values=None):
        message = self.message(name)
        control = next(each for each in message.controls if each["custom_id"].startswith(start))
        if label:
            values = [next(each["value"] for each in control["options"] if each["label"].startswith(label))]
        await self.world.wait(1)
        return await self.people[who].use(message, control, values)

    def table(self, name):
        return self.world.table_in(self.channels[name]).text

    async def state(self, name):
        return (await self.world.snapshot(SAVED["tables"][name])).state


@asynccontextmanager
async def released(tmp_path):
    async with open_world(tmp_path) as world:
        release = Release(world)
        await world.restart(
            down_for=SAVED["time"] + 60 - world.env.backend.clock.now().timestamp(),
            meanwhile=lambda: shutil.copy(HERE / "tables.db", world.database),
        )
        yield release


def panel(person):
    return next(each for each in reversed(person.dms) if "[Table " in each.text and not each.payload["content"])


def test_every_verb_that_was_sent_is_clicked_here():
    messages = (Shown(0, 0, each) for each in SAVED["messages"].values())
    sent = {control["custom_id"].partition(":")[0] for message in messages for control in message.controls}
    listed = {case[2].partition(":")[0] for case in (*ANSWERS, *CHANGES, *SETTINGS)}
    assert sent == listed | {"undo", "back", "~invite"}


async def test_old_controls_open_what_they_did(tmp_path):
    async with released(tmp_path) as release:
        for *click, words in ANSWERS:
            assert words in (await release.click(*click)).text, click


async def test_an_old_draft_is_sent_by_its_old_button(tmp_path):
    async with released(tmp_path) as release:
        offers = len((await release.state("nodwick")).offers)
        await release.click("Wes", "draft", 'move:11:1:1:0:"Send"')
        assert len((await release.state("nodwick")).offers) == offers + 1


async def test_old_controls_change_their_tables(tmp_path):
    async with released(tmp_path) as release:
        for *click, table, words in CHANGES:
            before = release.table(table)
            reply = await release.click(*click)
            await release.world.wait(2)
            shown = [words.removeprefix("-") in text for text in (before, release.table(table))]
            assert shown == [words.startswith("-"), not words.startswith("-")], (click, reply.text)


async def test_old_switches_and_pages_work(tmp_path):
    async with released(tmp_path) as release:
        for *click, label in SETTINGS:
            shown = (await release.click(*click)).message
            picked = [each["label"] for menu in shown.controls for each in menu.get("options", ()) if each["default"]]
            assert label in shown.labels + picked, click
        assert "Stop for me: on" in (await release.click("Oli", "powers", "~halt")).message.labels


async def test_an_old_menu_invites(tmp_path):
    async with released(tmp_path) as release:
        await release.click("Ann", "options", "~switches", "By invitation only")
        await release.click("Bob", "lobby table", "join")
        assert "**Bob**" not in release.table("lobby")
        await release.click("Ann", "options", "~invite", values=[str(release.people["Bob"].id)])
        await release.click("Bob", "lobby table", "join")
        assert "**Bob**" in release.table("lobby")


async def test_old_back_and_undo_buttons_step_back(tmp_path):
    async with released(tmp_path) as release:
        for game, verb in ("nucleum", "back"), ("nodwick", "back"), *((game, "undo") for game in list(PANELS)[:3]):
            who, *_, name = PANELS[game]
            seat = int(release.message(name).button("Back" if verb == "back" else "Undo")["custom_id"].split(":")[2])
            before = list((await release.state(game)).moves(seat))
            reply = await release.click(who, name, verb)
            assert not reply.said, (game, verb)
            assert list((await release.state(game)).moves(seat)) != before, (game, verb)


@pytest.mark.parametrize("game", PANELS)
async def test_a_table_plays_on_from_its_old_panel(tmp_path, game):
    async with released(tmp_path) as release:
        *names, name = PANELS[game]
        world, people, start = release.world, [release.people[each] for each in names], await release.state(game)
        turn, serials, old = start.turn, list(start.serials), release.message(name)
        first = old.moves[0]
        reply = await people[0].use(old, first, [first["options"][0]["value"]] if "options" in first else None)
        assert not reply.said
        assert list((await release.state(game)).serials) != serials
        for _ in range(100):
            for person in people:
                if (shown := panel(person)).moves:
                    await person.use(*person.sensible_click(shown, await world.snapshot(SAVED["tables"][game])))
            if (await release.state(game)).turn >= turn + 3:
                break
            await world.wait(2)
        assert (await release.state(game)).turn >= turn + 3


@pytest.mark.parametrize("packed", [False, True])
async def test_a_game_that_finished_under_the_release_is_reviewed_whole(tmp_path, packed):
    async with released(tmp_path) as release:
        if packed:
            await release.world.wait(PACK_AFTER + 5)
        assert bool(release.world.sql("SELECT 1 FROM packs WHERE table_id = ?", SAVED["tables"]["finished"])) == packed
        ann, snapshot = release.people["Ann"], await release.world.snapshot(SAVED["tables"]["finished"])
        turns = await read_turns(release.world.bot.host.store.tables, snapshot, None)
        assert sum(len(retrace(snapshot.game, snapshot.state.box, turn, 0)) for turn in turns) == 87
        review = await ann.press(await release.click("Ann", "final scores", "replay"), "Review")
        assert review.message.pictures
        assert "on what you could know then" in review.text
        assert "only in part" not in review.text
        assert all(turn.headlines for turn in turns if turn.moves)


async def test_a_game_of_the_release_exports_with_every_field_that_the_release_wrote(tmp_path):
    async with released(tmp_path) as release:
        await release.world.wait(PACK_AFTER + 5)
        await release.click("Ann", "final scores", "export")
        document = json.loads(list(release.world.env.backend.cdn._blobs.values())[-1])
        assert document["format"] == 1
        assert document.keys() >= {"game", "options", "rated", "seats", "outcome", "log", "components", "final"}
        assert all(entry.keys() >= {"turn", "kind", "seat", "text", "audience"} for entry in document["log"])
        game = GAMES[document["game"]]
        assert len([game.parse_move(entry["text"]) for entry in document["log"] if entry["kind"] == "move"]) == 87
        box = game.box_type.restore(json.dumps(document["components"]).encode())
        game.load(json.dumps(document["final"]).encode(), box).check()
