"""Made `tables.db` and `messages.json`. It runs against the release, commit 41f573f, and not against today's code.

From a checkout of that commit: `PYTHONPATH=. python PATH/TO/make.py`. A released fixture never changes, so this refuses
to overwrite one.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.harness import GALLERY, MENU, Reply, open_world

HERE = Path(__file__).parent
DAY = 24 * 3600


def without_pictures(components):
    return [
        each | {"components": without_pictures(each["components"])} if "components" in each else each
        for each in components
        if each["type"] != GALLERY
    ]


def panel(person):
    return next(each for each in reversed(person.dms) if each.text.startswith("### "))


class Recording:
    def __init__(self, world):
        self.world, self.people, self.channels, self.tables, self.private = world, {}, {}, {}, {}

    def person(self, name, **details):
        if name not in self.people:
            self.people[name] = self.world.person(name, **details)
        return self.people[name]

    async def open(self, name, game, *names, start=True, **details):
        """Each table has a channel of its name."""
        world, people = self.world, [self.person(each) for each in names]
        world.channel = self.channels[name] = world.guild.create_text_channel(name)
        self.tables[name] = len(self.tables) + 1
        await (world.start if start else world.lobby)(game, people, **details)
        return people

    def keep(self, name, reply):
        message = reply.message if isinstance(reply, Reply) else reply
        assert message is not None, (name, reply)
        self.private[name] = message
        return message

    async def skip_to(self, name, reached):
        with self.world.env._bot_scope():
            async with self.world.bot.host.edit(self.tables[name]) as change:
                rng = Rng.seeded(1)
                while not reached(change.state):
                    seat = change.state.waiting_for()[0]
                    change.play(seat, advise(change.game, change.state, seat, Level.EASY, rng).move)
        await self.world.env.settle()

    async def click_until(self, name, people, reached):
        """Until the panel of the player in turn is as wanted. It is kept as the table's "panel"."""
        for _ in range(300):
            person = (await self.world.in_turn(people, self.tables[name]))[0]
            if reached(shown := panel(person)):
                return self.keep(f"{name} panel", shown)
            await person.use(*person.sensible_click(shown, await self.world.sitting(self.tables[name])))
        raise AssertionError(name)

    def document(self):
        dms = {name: person.member.user.dm_channel for name, person in self.people.items()}
        named = {f"{name} table": self.world.table_in(channel) for name, channel in self.channels.items()}
        named |= self.private
        ids = {each.id for each in named.values()}
        for place, channel in (self.channels | dms).items():
            others = [each for each in self.world.messages(channel) if each.id not in ids]
            named |= {f"{place} message {number}": each for number, each in enumerate(others, 1)}
        return {
            "time": self.world.env.backend.clock.now().timestamp(),
            "guild": self.world.guild.id,
            "channels": {name: channel.id for name, channel in self.channels.items()},
            "tables": self.tables,
            "people": {name: {"id": person.id, "dm": dms[name].id} for name, person in self.people.items()},
            "messages": {
                name: {
                    "id": each.id,
                    "channel": each.channel_id,
                    "flags": each.payload["flags"],
                    "content": each.payload["content"],
                    "components": without_pictures(each.payload["components"]),
                }
                for name, each in named.items()
            },
        }


async def finished_and_asleep(made):
    world, keep = made.world, made.keep
    await made.open("asleep", "nehemiah", "Ann", "Abe")
    for _ in range(4):
        await world.wait(DAY)
    ann, bob = await made.open("finished", "nehemiah", "Ann", "Bob")
    await made.skip_to("finished", lambda state: state.turn > 40)
    await world.score_now(ann, bob)
    await world.wait(2)
    closing_message = keep("final scores", world.said("Final scores")[-1])
    replay = keep("replay", await ann.press(closing_message, "Replay"))
    keep("replay as text", await ann.press(replay, "As text"))
    keep("log", await ann.press(world.table, "Log"))
    keep("board", await ann.press(world.table, "Board"))
    keep("help", await ann.slash("help"))
    rules = keep("rules", await ann.slash("rules", game="nehemiah"))
    keep("aid", await ann.press(rules, "Player aid"))
    settings = keep("settings", await ann.pick(await ann.slash("settings"), "Quiet from 03:00"))
    keep("erase", await ann.press(settings, "Erase my data"))


async def lobby_and_lists(made):
    keep, world = made.keep, made.world
    ann, _ = await made.open("lobby", "nocturion", "Ann", "Lea", start=False)
    keep("options", await ann.press(world.table, "Options"))
    keep("thread", await made.people["Bob"].slash("play", game="nucleum"))
    world.channel = made.channels["finished"]
    # Short pages, so that these few tables and results get buttons for turning them.
    with (
        patch("bot.ui.handlers.personal._TABLES_A_PAGE", 1),
        patch("bot.ui.handlers.personal.paginate", lambda lines, _: list(lines)),
    ):
        keep("games, paged", await ann.slash("games"))
        keep("stats", await ann.slash("stats"))
        keep("leaderboard", await ann.slash("leaderboard", game="nehemiah"))
    keep("games", await ann.slash("games"))


async def interrupted(made):
    world, keep = made.world, made.keep
    sam, _, sue = await made.open("vacancy", "nehemiah", "Sam", "Sid", "Sue")
    people = await world.in_turn([sam, made.people["Sid"], sue], made.tables["vacancy"])
    await people[1].more("Warn")
    await world.wait(301)
    await people[1].more("Substitute for")
    await people[2].press(world.table, "Yes")

    pam, pat = await made.open("paused", "nehemiah", "Pam", "Pat")
    await pam.more("Pause the game")
    await pat.press(world.table, "Yes")

    _, hal = await made.open("stand-in", "nehemiah", "Hat", "Hal")
    await hal.more("Let the computer play for me")
    await world.wait(2)
    keep("stand-in panel", panel(hal))


async def running(made):
    world, keep, hints = made.world, made.keep, [["Hints"]]
    ned, _ = people = await made.open("nehemiah", "nehemiah", "Ned", "Nia", options=hints)
    await made.skip_to("nehemiah", lambda state: state.turn > 6)
    shown = await made.click_until("nehemiah", people, lambda shown: "Undo" in shown.labels)
    keep("explain", await (await world.in_turn(people, made.tables["nehemiah"]))[0].press(shown, "Explain"))
    for name, action in ("rewind", "Rewind"), ("resign", "Resign"), ("pause", "Pause"):
        keep(name, await ned.pick(keep("more", await ned.press(world.table, "More")), action))
    keep("moderator's question", await made.person("Mo", moderator=True).slash("mod end", reason="lunch"))

    people = await made.open("nocturion", "nocturion", "Oda", "Oli")
    await made.skip_to("nocturion", lambda state: state.can_stop(0) and state.abilities(0) and not state.window(0))
    await made.click_until("nocturion", people, lambda shown: "Undo" in shown.labels)
    for person in people:
        if "Powers" in panel(person).labels and "powers" not in made.private:
            keep("powers", await person.press(keep("panel with powers", panel(person)), "Powers"))
            keep("more with powers", await person.press(world.table, "More"))

    people = await made.open("nucleum", "nucleum", "Uma", "Uri")
    await made.skip_to("nucleum", lambda state: state.turn > 4)
    await made.click_until(
        "nucleum",
        people,
        lambda shown: {"Undo", "Back"} <= {*shown.labels} and any(each["type"] == MENU for each in shown.moves),
    )

    val, vic = await made.open("vote", "nehemiah", "Val", "Vic")
    await vic.pick(await vic.slash("settings"), "Panels by DM", "Text instead of pictures")
    await val.more("Score now")
    await world.wait(2)
    keep("text panel", panel(vic))

    wes, win, _ = people = await made.open("nodwick", "nodwick", "Wes", "Win", "Wyn")
    for person in people:
        await person.press(panel(person), "Ready")
    await world.wait(2)
    await wes.pick(panel(wes), "Any part")
    gives = next(each for each in panel(wes).moves if each.get("placeholder", "").startswith("You give"))
    await wes.use(panel(wes), gives, [each["value"] for each in gives["options"]])
    await world.wait(2)
    keep("draft", panel(wes))
    keep("nodwick panel", panel(win))
    keep("hand", await win.press(world.table, "Your hand"))
    keep("more with a sheet", await win.press(world.table, "More"))


async def record(folder):
    async with open_world(folder) as world:
        await world.wait(DAY)  # So that no id is one that a fresh simulation gives out.
        world.guild = world.env.create_guild()
        made = Recording(world)
        for part in finished_and_asleep, lobby_and_lists, interrupted, running:
            await part(made)
        document = made.document()
    return world.database, document


def main():
    if (target := HERE / "tables.db").exists():
        raise SystemExit(f"{target} exists, and a released fixture never changes.")
    with tempfile.TemporaryDirectory() as folder:
        database, document = asyncio.run(record(Path(folder)))
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", (str(target),))
    messages = ",\n".join(f"{json.dumps(name)}: {json.dumps(each)}" for name, each in document.pop("messages").items())
    (HERE / "messages.json").write_text(f'{json.dumps(document)[:-1]}, "messages": {{\n{messages}\n}}}}\n')


if __name__ == "__main__":
    main()
