"""Screenshots of a simulated game's lobby, table, panel and final scores, side by side, from simcord's preview.

    python -m tests.bot.screenshots nehemiah docs/images/screenshot.png --only table panel closing

It needs Chromium on the PATH, and an emoji font.
"""

import argparse
import asyncio
import io
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType
from simcord.results import to_discord_message

from engines import GAMES
from tests.bot.harness import open_world

MESSAGES = ("lobby", "table", "panel", "closing")
_launch = BrowserType.launch


async def launch_installed(browser, **options):
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    options |= {"executable_path": shutil.which("chromium"), "args": [*options.get("args", ()), *offline]}
    return await _launch(browser, **options)


async def shoot(world, person, shown, width):
    message = to_discord_message(world.env, world.env.backend.get_message(shown.channel_id, shown.id))
    async with world.env.preview(world.channel, viewers=[person.member]) as preview:
        await preview.show(message)
        capture = await preview.screenshot(viewer=person.member, target=message, viewport=(width, 2400))
    return Image.open(io.BytesIO(capture.png)).convert("RGB")


async def play(folder, options):
    game, shots = GAMES[options.game], []
    async with open_world(folder, seed=options.seed, drawn=True) as world:
        world.env.backend.bot_user.name = "Tablekeeper"
        [you] = await world.lobby(game.key, ["Player"], computers=options.players - 1)

        async def keep(name, shown):
            if name in options.only:
                shots.append(await shoot(world, you, shown, options.width))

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
    for name, default in {"width": 390, "players": 4, "turn": 30, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch_installed):
        shots = asyncio.run(play(Path(folder), options))
    size = sum(shot.width for shot in shots), max(shot.height for shot in shots)
    sheet, left = Image.new("RGB", size, shots[0].getpixel((0, shots[0].height - 1))), 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width
    sheet.save(options.out, optimize=True)


if __name__ == "__main__":
    main()
