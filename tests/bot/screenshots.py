"""Screenshots of a simulated game's lobby, table, panel and final scores, side by side, from simcord's preview.

    python -m tests.bot.screenshots nucleum docs/images/screenshot.png --only table panel closing

It needs Chromium on the PATH.
"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from engines import GAMES
from tests.bot.harness import open_world
from tests.bot.phone import WIDTH, open_phone, side_by_side

MESSAGES = ("lobby", "table", "panel", "closing")


async def play(folder, options):
    game, shots = GAMES[options.game], []
    async with AsyncExitStack() as stack:
        world = await stack.enter_async_context(open_world(folder, seed=options.seed, drawn=True, emoji_gap=0))
        world.env.backend.bot_user.name = "Tablekeeper"
        [you] = await world.lobby(game.key, ["Player"], computers=options.players - 1)
        phone = await stack.enter_async_context(open_phone(world, [you], options.width, options.scale))

        async def keep(name, shown):
            if name in options.only:
                await phone.show(shown, you)
                shots.append(await phone.screenshot())

        async def reach(done):
            if game.realtime:
                await world.play_until([you], lambda snapshot: done(snapshot.state), pause=4, sensible=True)
            else:
                await world.skip_to(done)

        await keep("lobby", world.table)
        await you.press(world.table, "Start")
        await reach(lambda state: state.turn >= options.turn)
        await world.play_until([you], lambda snapshot: snapshot.state.turn > options.turn + 1, pause=4, sensible=True)
        await keep("table", world.table)
        await keep("panel", (await you.slash("hand")).message)
        if "closing" in options.only:
            await reach(lambda state: state.outcome() is not None)
            await keep("closing", world.said("Final scores")[0])
    return shots


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", nargs="+", choices=MESSAGES, default=MESSAGES)
    for name, default in {"width": WIDTH, "scale": 1, "players": 4, "turn": 30, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        shots = asyncio.run(play(Path(folder), options))
    side_by_side(shots).save(options.out, optimize=True)


if __name__ == "__main__":
    main()
