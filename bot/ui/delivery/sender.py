"""The requests that carry cards to Discord."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import cast

import discord

from bot.lines import CLAIM
from bot.meter import Meter
from bot.ui.card import PLAIN_LIMIT, Card, PlainMessage, file_name
from bot.ui.delivery.faults import NETWORK_ERRORS, describe, faulty_fields
from bot.ui.delivery.pictures import PictureLost, Swaps, Uploads, missing_pictures, rejects_pictures
from bot.ui.delivery.scheduler import Scheduler
from bot.ui.emojis.uploads import Emojis
from bot.ui.renderer import Renderer

log = logging.getLogger(__name__)

_MOST_REFUSED_REUSES = 5
_BAD_EMOJI = 50035, 10014
"""Invalid Form Body, which an invalid emoji on a control causes, and Unknown Emoji."""
_COVER = "⏳ I am posting this anew. If nothing follows, use `/hand` or `/board`."
_OWN_ROUTE, _TOKEN_ROUTE, _PRIVATE_ROUTE = "own", "token", "private"
_FILLED, _FOLLOW_UP = "filled", "follow-up"
"""In an interaction's extras: its response no longer "thinks", and the id of the message that took its place."""

Edit = Callable[[Card, Uploads], Awaitable[discord.Message]]


@dataclass(frozen=True)
class _KeptAttachment:
    """Takes the place of a `discord.Attachment` in an edit."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


def nonce_of(*parts: int | str) -> str:
    """Discord posts only one message for a nonce, which may have up to 25 characters."""
    return blake2b("/".join(map(str, parts)).encode(), digest_size=12).hexdigest()


def _is_new(interaction: discord.Interaction) -> bool:
    """Whether the response is a new message, and not the clicked one."""
    return interaction.response.type is discord.InteractionResponseType.deferred_channel_message


class Sender:
    def __init__(self, client: discord.Client, renderer: Renderer, meter: Meter, requests_per_second: float) -> None:
        self._client, self.renderer, self._meter = client, renderer, meter
        self.refused_reuses = 0
        """Edits that Discord took only with their pictures uploaded again. After a few, no upload is reused."""
        self._swaps = Swaps()
        self.scheduler = Scheduler(requests_per_second)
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

    @property
    def swaps_pictures(self) -> bool:
        """Whether an edit through the bot's own routes can be expected to take a new picture."""
        return self._swaps.trusted(_OWN_ROUTE)

    async def edit(self, channel_id: int, message_id: int, card: Card, held: Uploads) -> discord.Message:
        """Turns a plain message into a card, too. Raises `PictureLost`."""
        return await self._checked(partial(self._edit, channel_id, message_id), card, held, _OWN_ROUTE)

    async def edit_response(
        self, interaction: discord.Interaction, card: Card, held: Uploads, route: str = _TOKEN_ROUTE
    ) -> discord.Message:
        """Raises `PictureLost`."""
        thinking = _is_new(interaction) and _FILLED not in interaction.extras
        return await self._checked(partial(self._edit_response, interaction), card, held, route, thinking=thinking)

    async def show(self, interaction: discord.Interaction, card: Card, held: Uploads) -> discord.Message:
        """Edit a private response. If that loses a picture, a follow-up takes its place, for later edits too."""
        with suppress(PictureLost):
            return await self.edit_response(interaction, card, held, _PRIVATE_ROUTE)
        private = _is_new(interaction) or interaction.message is None or interaction.message.flags.ephemeral

        async def request(view: discord.ui.LayoutView) -> discord.Message:
            files = [await self.renderer.file(picture) for picture in card.pictures]
            self._meter.count("token_requests")
            return await interaction.followup.send(view=view, files=files, ephemeral=private, silent=True, wait=True)

        message = await self._with_emojis(card, request)
        old, interaction.extras[_FOLLOW_UP] = interaction.extras.get(_FOLLOW_UP), message.id
        with suppress(*NETWORK_ERRORS):
            await (interaction.followup.delete_message(old) if old else interaction.delete_original_response())
        return message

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
        await self.scheduler.wait(CLAIM.get())

    async def _checked(
        self, edit: Edit, card: Card, held: Uploads, route: str, *, thinking: bool = False
    ) -> discord.Message:
        """An edit that leaves no control beside a wrong picture."""
        names = {file_name(picture) for picture in card.pictures}
        reused = held if self.refused_reuses < _MOST_REFUSED_REUSES else {}
        kept, message = names & reused.keys(), None
        if kept == names or self._swaps.trusted(route):
            try:
                message = await edit(card, reused)
                lost = set(missing_pictures(card, message))
            except discord.HTTPException as error:
                if not (names and rejects_pictures(error)):
                    raise
                log.debug("An edit's picture was rejected with %s", describe(error))
                lost = kept or names
            if message is not None and not lost:
                if kept != names:
                    self._swaps.worked(route)
                return message
            self._meter.count("lost_pictures")
            if lost <= kept:
                self.refused_reuses += 1
                self._swaps.tell_host()
                return await self._checked(edit, card, {}, route, thinking=thinking)
            self._swaps.failed(route)
        # A follow-up to a response that is still "thinking" would count as an edit of it.
        raise PictureLost(await edit(Card(None).text(_COVER), {}) if message or thinking else None)

    async def _edit(self, channel_id: int, message_id: int, card: Card, held: Uploads) -> discord.Message:
        async def request(view: discord.ui.LayoutView) -> discord.Message:
            attachments = await self._attachments(card, held)
            await self.wait_for_global_limit()
            message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            return await message.edit(
                content=None, view=view, attachments=attachments, allowed_mentions=discord.AllowedMentions.none()
            )

        return await self._with_emojis(card, request)

    async def _edit_response(self, interaction: discord.Interaction, card: Card, held: Uploads) -> discord.Message:
        async def request(view: discord.ui.LayoutView) -> discord.Message:
            attachments = await self._attachments(card, held)
            self._meter.count("token_requests")
            if follow_up := interaction.extras.get(_FOLLOW_UP):
                return await interaction.followup.edit_message(follow_up, view=view, attachments=attachments)
            return await interaction.edit_original_response(view=view, attachments=attachments)

        message = await self._with_emojis(card, request)
        interaction.extras[_FILLED] = True
        return message

    async def _with_emojis(
        self, card: Card, request: Callable[[discord.ui.LayoutView], Awaitable[discord.Message]]
    ) -> discord.Message:
        """One invalid emoji fails the whole message, so it is sent again at once: with plain emoji, then with none."""
        if (emojis := self.emojis.of(card.game)) is not None:
            try:
                return await request(card.view(emojis))
            except discord.HTTPException as error:
                if error.code not in _BAD_EMOJI or rejects_pictures(error):
                    raise
                log.info("A message with our symbols failed with %s", describe(error))
        try:
            message = await request(card.view())
        except discord.HTTPException as error:
            if not any("emoji" in path.split(".") for path in faulty_fields(error)):
                raise
            log.warning("A control's emoji was rejected with %s", describe(error))
            return await request(card.view(bare_controls=True))
        if emojis is not None:
            self.emojis.doubt()
        return message

    async def _attachments(self, card: Card, held: Uploads) -> list[discord.Attachment | discord.File]:
        return [
            cast(discord.Attachment, _KeptAttachment(held[name], name))
            if (name := file_name(picture)) in held
            else await self.renderer.file(picture)
            for picture in card.pictures
        ]
