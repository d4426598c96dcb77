"""Writes the fixture of the present database format: `python -m tests.bot.store.make_format`.

A released format's fixture never changes, so this refuses to overwrite one.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.schema import VERSION
from bot.tables.ranking import TURNS_TO_RATE
from engines import GAMES
from tests.bot.harness import open_world

FORMATS = Path(__file__).with_name("formats")


async def fill(folder):
    async with open_world(folder) as world:
        ann, bob = people = [world.person("Ann"), world.person("Bob")]
        for number, (key, game) in enumerate(GAMES.items(), 1):
            channel, options = world.guild.create_text_channel(key), [each.label for each in game.options]
            await world.start(key, people, computers=1, channel=channel, options=[options] if options else [])
            while (snapshot := await world.snapshot(number)).state.turn < (4 if game.realtime else 12):
                for person in people:
                    panel = next(each for each in reversed(person.dms) if game.title in each.text)
                    if panel.moves:
                        await person.use(*person.sensible_click(panel, await world.snapshot(number)))
                await world.wait(2 if game.realtime else 0)
            assert snapshot.running
            if game.realtime:
                await world.person("Mo", moderator=True).slash("mod pause", channel, reason="lunch")
        await world.start(next(iter(GAMES)), people)
        while (snapshot := await world.snapshot(len(GAMES) + 1)).state.turn <= 2 * TURNS_TO_RATE:
            mover, _ = await world.in_turn(people, snapshot.table.id)
            await mover.use(*mover.sensible_click((await mover.slash("hand")).message, snapshot))
        await ann.more("Score now")
        await bob.press(world.table, "Yes")
        await ann.pick(await ann.slash("settings", timezone="Europe/Berlin"), "Quiet from 23:00")
        await world.person("Max", moderator=True).slash("mod settings", tables_per_user=7)
    return world.database


def main():
    target = FORMATS / f"{VERSION}.db"
    if target.exists():
        raise SystemExit(f"{target} exists. Delete it first, if that format has not been released.")
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(asyncio.run(fill(Path(folder))))) as source:
        source.execute("VACUUM INTO ?", (str(target),))


if __name__ == "__main__":
    main()
