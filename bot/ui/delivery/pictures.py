"""Whether an edit took its pictures. Discord has been reported to lose them from Components V2 messages."""

import logging
from collections import Counter
from collections.abc import Mapping
from time import monotonic
from urllib.parse import urlsplit

import discord

from bot.ui.card import Card, file_name
from bot.ui.delivery.faults import faulty_fields

log = logging.getLogger(__name__)

_LOSSES_IN_A_ROW = 2
_DISTRUST = 600.0
"""Seconds until an edit is tried again."""

Uploads = Mapping[str, int]
"""The attachment ids of the pictures that a message is known to hold, by file name."""


class PictureLost(Exception):
    """The message cannot be edited into this card, and must be posted anew."""

    def __init__(self, cover: discord.Message | None = None) -> None:
        self.cover = cover
        """The message, if it was edited to say so."""


def missing_pictures(card: Card, message: discord.Message) -> list[str]:
    """The file names of the card's pictures that the message, as Discord returned it, does not show in their place."""
    urls = [urlsplit(media.url) for media in _shown(message)]
    shown = [url.path.rpartition("/")[2] if url.scheme != "attachment" else "" for url in urls]
    return [name for index, name in enumerate(map(file_name, card.pictures)) if shown[index : index + 1] != [name]]


def rejects_pictures(error: discord.HTTPException) -> bool:
    return any({"media", "attachments"} & set(path.split(".")) for path in faulty_fields(error))


def uploads(card: Card, message: discord.Message) -> Uploads:
    """Discord lists a file that a component shows only in that component, not among the message's attachments."""
    held = {attachment.filename: attachment.id for attachment in message.attachments}
    missing = missing_pictures(card, message)
    for name, media in zip(map(file_name, card.pictures), _shown(message), strict=False):
        if media.attachment_id and name not in missing:
            held[name] = media.attachment_id
    return held


def _shown(message: discord.Message) -> list[discord.UnfurledMediaItem]:
    galleries = (each for each in message.components if isinstance(each, discord.MediaGalleryComponent))
    return [item.media for gallery in galleries for item in gallery.items]


class Swaps:
    """How edits with a new picture have fared, by the route that they take. One that keeps failing is rested."""

    def __init__(self) -> None:
        self._losses: Counter[str] = Counter()
        self._lost_at: dict[str, float] = {}
        self._told = False

    def trusted(self, route: str) -> bool:
        return self._losses[route] < _LOSSES_IN_A_ROW or monotonic() > self._lost_at[route] + _DISTRUST

    def worked(self, route: str) -> None:
        self._losses[route] = 0

    def failed(self, route: str) -> None:
        self._losses[route] += 1
        self._lost_at[route] = monotonic()
        self.tell_host()

    def tell_host(self) -> None:
        if not self._told:
            self._told = True
            log.warning(
                "Discord lost a picture from an edited message. Whenever it does, the picture is uploaded again or "
                "the message is posted anew, so games go on. `tablekeeper selftest` writes a report of it."
            )
