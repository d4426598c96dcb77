"""The requests that carry cards to Discord."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from typing import cast

import discord

from bot.meter import Meter
from bot.pacing import Bucket
from bot.ui.card import PLAIN_LIMIT, Card, PlainMessage, file_name
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.emojis.uploads import Emojis
from bot.ui.renderer import Renderer

_TOKEN_LIFE = 14 * 60
_BURST = 8
_MOST_REFUSED_REUSES = 5
_BAD_EMOJI = 50035, 10014
"""Invalid Form Body, which an invalid emoji on a control causes, and Unknown Emoji."""


@dataclass
class Token:
    """An interaction whose original response is a message. Edits through it do not count toward the global limit."""

    interaction: discord.Interaction
    acknowledged: "asyncio.Task[bool]"
    message_id: int | None
    """None until the response, which is a new message, has been filled in."""
    taken: bool = False
    """A writer has begun to use it."""

    async def withdraw(self) -> None:
        """Delete a response that no writer will fill in, so that it does not stay "thinking"."""
        if self.message_id is None and not self.taken and await self.usable():
            with suppress(*NETWORK_ERRORS):
                await self.interaction.delete_original_response()

    @property
    def seconds_left(self) -> float:
        return _TOKEN_LIFE - (discord.utils.utcnow() - self.interaction.created_at).total_seconds()

    @property
    def dead(self) -> bool:
        """Discord takes it for a minute longer than it counts as usable, which leaves time for a last edit."""
        return self.seconds_left <= -50

    async def usable(self) -> bool:
        return self.seconds_left > 0 and await asyncio.shield(self.acknowledged)


@dataclass(frozen=True)
class _KeptAttachment:
    """Takes the place of a `discord.Attachment` in an edit."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


Uploads = Mapping[str, int]
"""The attachment ids of the pictures that a message is known to hold, by file name."""


def uploads(card: Card, message: discord.Message) -> Uploads:
    """Discord lists a file that a component shows only in that component, not among the message's attachments."""
    held = {attachment.filename: attachment.id for attachment in message.attachments}
    galleries = (each for each in message.components if isinstance(each, discord.MediaGalleryComponent))
    for picture, gallery in zip(card.pictures, galleries, strict=False):
        if attachment_id := gallery.items[0].media.attachment_id:
            held[file_name(picture)] = attachment_id
    return held


def nonce_of(*parts: int | str) -> str:
    """Discord posts only one message for a nonce, which may have up to 25 characters."""
    return blake2b("/".join(map(str, parts)).encode(), digest_size=12).hexdigest()


class Sender:
    def __init__(self, client: discord.Client, renderer: Renderer, meter: Meter, requests_per_second: float) -> None:
        self._client, self.renderer, self._meter = client, renderer, meter
        self.refused_reuses = 0
        """Edits that Discord took only with their pictures uploaded again. After a few, no upload is reused."""
        self._bucket = Bucket(requests_per_second, _BURST)
        self.emojis = Emojis(client, self.wait_for_global_limit)

    async def send(self, channel_id: int, card: Card, *, silent: bool = False, nonce: str = "") -> discord.Message:
        async def request(view: discord.ui.LayoutView) -> discord.Message:
            files = [await self.renderer.file(picture) for picture in card.pictures]
            await self.wait_for_global_limit()
            channel = self._client.get_partial_messageable(channel_id)
            return await channel.send(view=view, files=files, silent=silent, nonce=nonce or secrets.token_hex(12))

        return await self._with_emojis(card, request)

    async def send_plain(
        self, channel_id: int, plain: PlainMessage, *, nonce: str, silent: bool = False
    ) -> discord.Message:
        users = [discord.Object(user_id) for user_id in plain.mentions]
        roles = [discord.Object(plain.role_id)] if plain.role_id else False
        allowed = discord.AllowedMentions(everyone=False, roles=roles, replied_user=False, users=users or False)
        await self.wait_for_global_limit()
        channel = self._client.get_partial_messageable(channel_id)
        content = self.with_symbols(plain.content, plain.game) if silent else plain.content
        return await channel.send(content, view=plain.view, silent=silent, nonce=nonce, allowed_mentions=allowed)

    async def edit(self, channel_id: int, message_id: int, card: Card, held: Uploads) -> discord.Message:
        """Turns a plain message into a card, too."""

        async def request(view: discord.ui.LayoutView) -> discord.Message:
            attachments = await self._attachments(card, held)
            await self.wait_for_global_limit()
            message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            return await message.edit(
                content=None, view=view, attachments=attachments, allowed_mentions=discord.AllowedMentions.none()
            )

        return await self._with_emojis(card, request)

    async def edit_response(self, interaction: discord.Interaction, card: Card, held: Uploads) -> discord.Message:
        async def request(view: discord.ui.LayoutView) -> discord.Message:
            attachments = await self._attachments(card, held)
            self._meter.count("token_requests")
            return await interaction.edit_original_response(view=view, attachments=attachments)

        return await self._with_emojis(card, request)

    def with_symbols(self, content: str, game: str) -> str:
        """For a plain message. An invalid emoji in text fails nothing."""
        emojis = self.emojis.of(game)
        return emojis.in_text(content, PLAIN_LIMIT) if emojis else content

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Errors are ignored, since an old message that stays does no harm."""
        await self.wait_for_global_limit()
        with suppress(*NETWORK_ERRORS):
            await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        await self.wait_for_global_limit()
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def is_in_thread(self, thread_id: int, user_id: int) -> bool:
        """False also if Discord does not say."""
        await self.wait_for_global_limit()
        try:
            await self._client.http.get_thread_member(thread_id, user_id)
        except NETWORK_ERRORS:
            return False
        return True

    async def wait_for_global_limit(self) -> None:
        """Call this before each request that does not go through an interaction's token."""
        self._meter.count("bot_requests")
        if wait := self._bucket.take(discord.utils.utcnow().timestamp()):
            await asyncio.sleep(wait)

    async def _with_emojis(
        self, card: Card, request: Callable[[discord.ui.LayoutView], Awaitable[discord.Message]]
    ) -> discord.Message:
        """One invalid emoji fails the whole message, so a rejected one is sent again at once with plain emoji."""
        emojis = self.emojis.of(card.game)
        try:
            return await request(card.view(emojis))
        except discord.HTTPException as error:
            if emojis is None or error.code not in _BAD_EMOJI:
                raise
        message = await request(card.view())
        self.emojis.doubt()
        return message

    async def _attachments(self, card: Card, held: Uploads) -> list[discord.Attachment | discord.File]:
        return [
            cast(discord.Attachment, _KeptAttachment(held[name], name))
            if (name := file_name(picture)) in held and self.refused_reuses < _MOST_REFUSED_REUSES
            else await self.renderer.file(picture)
            for picture in card.pictures
        ]
