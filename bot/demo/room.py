"""The demo's server: one channel, three people to play as with their DMs, and a lobby that is ready to start."""

import asyncio
import tempfile
from collections.abc import Callable
from math import inf
from pathlib import Path

import simcord

from bot.app import create_bot
from bot.demo.emojis import keep_emoji_pictures
from bot.demo.live import LivePreview
from bot.demo.page import fit_for_play
from bot.timing import Timing
from engines.core import AnyGame

SEATS = 3
_SETTLE = 60.0
"""Seconds that the bot may take over a click, which may include the hard computer's turns."""


class PortTaken(Exception):
    """The preview could not listen."""


async def host_demo(game: AnyGame, port: int | None, on_ready: Callable[[str], None]) -> None:
    """Serve until the session is ended from the page. `on_ready` gets the page's address."""
    with tempfile.TemporaryDirectory(prefix="tablekeeper-demo-") as folder:
        # simcord shows the outcome of a click only once every wait is over, and has no rate limits to wait for.
        bot = create_bot(Path(folder, "demo.db"), timing=Timing(edit_gap=0, requests_per_second=inf, emoji_gap=0))
        async with simcord.run(bot, check_errors=False, settle_timeout=_SETTLE) as env:
            try:
                await _serve(env, game, port, on_ready)
            finally:
                await asyncio.shield(bot.close())


async def _serve(env: simcord.Env, game: AnyGame, port: int | None, on_ready: Callable[[str], None]) -> None:
    env.backend.bot_user.name = "Tablekeeper"
    owner = env.create_user("Newcomer")
    guild = env.create_guild("Tablekeeper demo", owner=owner)
    channel = guild.create_text_channel("games", topic="Press Start, then Your hand. Type / for the commands.")
    player, others = guild.add_member(owner), [guild.add_member(env.create_user(name)) for name in ("Guest", "Rival")]
    await env.settle()
    keep_emoji_pictures(env)
    await player.slash(channel, "play", game=game.key)
    for _ in range(max(game.players[0], SEATS) - 1):
        await player.click(channel.history(viewer=player)[-1], label="Add computer")
    preview = env.preview(channel, viewers=[player, *others], layout="channel", port=port)
    fit_for_play(preview)
    live = LivePreview(env, preview)
    try:
        await preview.__aenter__()
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise PortTaken(error.__cause__.strerror) from error
        raise
    on_ready(preview.url)
    await live.run()
