"""What the tests of this folder do in a process that has other packages: `python -m tests.packages.scenes SCENE`."""

import asyncio
import logging
import sys
from pathlib import Path

from bot.tables.workers import Worker, search
from engines.computer.players import Level
from tablekeeper import GAMES, Rng
from tests.bot.harness import open_world
from tests.bot.ui.test_own_components import edited, last_file, quick_world, upload


async def whole_game():
    async with open_world(Path.cwd(), drawn=True) as world:
        ann, bob = people = await world.lobby("plimsoll")
        assert "Plimsoll" in (await ann.slash("help")).text
        await ann.press(world.table, "Add hard computer")
        await ann.press(world.table, "Start")
        await world.play_until(people, lambda snapshot: snapshot.state.turn > 6)
        assert world.table.pictures
        assert bob.panel.pictures
        assert "Your crates" in str(bob.panel.parts)
        assert "Your crates" not in str(world.table.parts)
        assert (await bob.slash("board")).message.pictures
        await world.restart()
        await world.play_out(people)
        [closing] = world.said("Final scores")
        print(closing.text)


async def without_expert_or_cards():
    async with quick_world(Path.cwd()) as (world, mod):
        await mod.slash("mod components", game="plimsoll")
        changes = await upload(mod, edited(last_file(world), "Ferries", row1={"Name": "Pip"}), game="plimsoll")
        assert "Puffin → Pip" in changes.text
        assert not changes.message.pictures
        await mod.press(changes, "Confirm")
        [ann] = await world.lobby("plimsoll", ["Ann"], options=[["Hints"]])
        assert "1 from the owner's box" in world.table.text
        await ann.press(world.table, "Add expert computer")
        await ann.press(world.table, "Start")
        assert "I would choose" in (await ann.press(ann.panel, "Hint")).text
        await world.play_out([ann])
        assert "Review" not in world.said("Final scores")[0].labels + (await ann.slash("replay")).message.labels


async def search_process():
    worker, state = Worker(), GAMES["plimsoll"].start(2, seed=1)
    try:
        advice = await worker.run(120, search, "plimsoll", state, 0, Level.EXPERT, Rng.seeded(1), 0.1)
    finally:
        await worker.close()
    assert advice.move in state.moves(0)


async def crowd():
    async with open_world(Path.cwd()) as world:
        ann = world.person("Ann", moderator=True)
        assert len(await ann.suggestions("play", "game", "")) == 25
        assert [each["value"] for each in await ann.suggestions("play", "game", "Harbour 29")] == ["harbour29"]
        text = (await ann.slash("help")).text
        assert all(words in text for words in ("Nucleum", "Harbour 29", "`/learn`", "An unofficial project"))
        assert "I do not know that game" in (await ann.slash("play", game="chess")).text
        assert "I do not know that game" in (await ann.slash("mod settings", disallow_game="chess")).text
        await world.start("harbour29", (ann, "Bob"))
        assert (await world.snapshot()).state.turn == 1


if __name__ == "__main__":
    logging.basicConfig()
    asyncio.run(globals()[sys.argv[1]]())
