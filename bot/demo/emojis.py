"""Uploads the application's emojis, and lets simcord's preview show their pictures, which it throws away."""

import asyncio
from base64 import b64decode

from simcord import Env
from simcord.backend.cdn import CDN_BASE

from bot.client import Tablekeeper


async def upload_emojis(env: Env, bot: Tablekeeper) -> None:
    """Not as the bot starts, since simcord allows that five seconds, which a slow machine needs for the drawing."""
    with env._bot_scope():
        upkeep = asyncio.create_task(bot.services.sender.emojis.keep_up(bot.host.clock.sleep, 0))
    await env.settle()
    upkeep.cancel()
    backend = env.backend
    uploads = (each.json for each in backend.http_requests if each.method == "POST" and each.path.endswith("/emojis"))
    pictures = {upload["name"]: upload["image"] for upload in uploads if upload}
    for emoji in backend.application_emojis.values():
        if emoji.name in pictures:
            backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = b64decode(pictures[emoji.name].partition(",")[2])
