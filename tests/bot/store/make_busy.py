"""Writes a backup in the present format in which every feature has left rows: `python -m tests.bot.store.make_busy`.

A released format's backup never changes, so this refuses to overwrite one.
"""

import asyncio
import tempfile
from pathlib import Path

from bot.store.backups import copy
from bot.store.schema import VERSION
from bot.tables import lifecycle
from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.events.evening import Evening
from tests.bot.events.league.season import Season
from tests.bot.harness import open_world
from tests.bot.matching.steps import block, enqueue, subscribe
from tests.bot.plans.test_clicks import queue, try_first
from tests.bot.private.test_daily import begin
from tests.bot.store.make_format import FORMATS
from tests.bot.ui.test_notes_and_holidays import leave
from tests.bot.ui.test_own_components import edited, named, upload

MAY_BE_EMPTY = {"letters", "invitations", "daily_summaries", "bests", "daily_results"}
"""These hold no encoded record."""


def newest(world):
    return world.sql("SELECT max(id) FROM tables")[0][0]


async def play(world, turns, level=Level.EASY, *, finish=False):
    """At the newest table, unseen."""
    with world.env._bot_scope():
        async with world.bot.host.edit(newest(world)) as change:
            rng = Rng.seeded(2)
            while (state := change.state).turn < turns and state.outcome() is None:
                seat = state.waiting_for()[0]
                change.play(seat, advise(change.game, state, seat, level, rng).move)
            if finish:
                lifecycle.finish_early(change, "It was scored early.")
    await world.env.settle()


async def fill(folder):
    async with open_world(folder) as world:
        people = [world.person(name) for name in ("Ada", "Ben", "Cleo")]
        ada, ben, cleo = people
        await world.start("nehemiah", [ada, ben])
        await play(world, 16, Level.RANDOM, finish=True)
        await world.wait(2)
        await look_back(world, ada)
        await own_components(world)
        await Season(world).begin(3)
        await Evening(world).begin(2, game="nehemiah")

        for key, game in GAMES.items():
            channel = world.guild.create_text_channel(key)
            await world.start(key, people, channel=channel, **{} if game.realtime else {"pace": "days"})
            if not game.realtime:
                await play(world, 30)
        table = newest(world)
        first, *_, last = await world.in_turn(people, table)
        await first.move((await first.slash("hand", table=table)).message)
        await last.slash("note", text="Buy coal", table=table)
        plan = await last.press(await last.slash("hand", table=table), "Plan")
        while "Queue" not in plan.message.labels:
            plan = await try_first(last, plan)
        await queue(last, plan)

        await leave(ben, 3)
        await block(world, ada, world.person("Rex"))
        await subscribe(ada, "Nehemiah", "At most 1 a day")
        await enqueue(cleo)
        await world.lobby("nehemiah", [ben], channel=world.guild.create_text_channel("lobby"))
        await world.person("Max", moderator=True).slash("mod settings", daily_channel=world.channel)
        await ada.press(await ada.slash("daily"), "Join")
        await begin(ada)

        names = [name for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
        empty = {name for name in names if not world.sql(f"SELECT 1 FROM {name}")}
        assert empty <= MAY_BE_EMPTY, f"Nothing here fills {empty - MAY_BE_EMPTY}"
    return world.database


async def look_back(world, person):
    graph = await person.press(world.said("Final scores")[0], "Review")
    await person.press(await person.press(graph, "1"), "Try again")


async def own_components(world):
    mod = world.person("Mo", moderator=True)
    for name in ("Pip", "Pop"):
        await mod.press(await upload(mod, named(name)), "Confirm")
    await upload(mod, edited(row1={"Head": "3 tapir"}, row2={"Name": "Pat"}))


def main():
    target = FORMATS / f"{VERSION}-busy.db.gz"
    if target.exists():
        raise SystemExit(f"{target} exists. Delete it first, if that format has not been released.")
    with tempfile.TemporaryDirectory() as folder:
        copy(asyncio.run(fill(Path(folder))), target)


if __name__ == "__main__":
    main()
