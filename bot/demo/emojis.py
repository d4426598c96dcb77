"""Lets simcord's preview show application emojis, whose pictures it throws away."""

from base64 import b64decode

from simcord import Env
from simcord.backend.cdn import CDN_BASE


def keep_emoji_pictures(env: Env) -> None:
    """Takes them from the log of requests, so call it after the uploads and before that log is cleared."""
    backend = env.backend
    uploads = (each.json for each in backend.http_requests if each.method == "POST" and each.path.endswith("/emojis"))
    pictures = {upload["name"]: upload["image"] for upload in uploads if upload}
    for emoji in backend.application_emojis.values():
        if emoji.name in pictures:
            backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = b64decode(pictures[emoji.name].partition(",")[2])
