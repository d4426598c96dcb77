"""The writer of a message that is edited in place, and posted anew when it must be."""

from abc import abstractmethod
from dataclasses import dataclass

import discord

from bot.lines import CLAIM
from bot.store.messages import Posted
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, PlainMessage
from bot.ui.delivery.faults import Fault
from bot.ui.delivery.pictures import PictureLost, Uploads, uploads
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.sender import nonce_of
from bot.ui.delivery.token import Token
from bot.ui.delivery.writer import Writer, WriterContext

_TOO_OLD = 55 * 60
"""Discord limits edits further once a message is an hour old."""
_SENDING = "sending"
"""In place of a digest, while it is unknown whether a new message arrived."""


@dataclass(frozen=True)
class Content:
    """What a message should be now."""

    card: Card
    number: int = 0
    """The ping that it is for. A new number is posted as a new message, which notifies."""
    may_post: bool = True
    notification: PlainMessage | None = None
    """Sent first, and then edited into the card, since a notification shows none of a card's text."""


class MessageWriter(Writer):
    def __init__(self, context: WriterContext, posts: Posts, place: str) -> None:
        super().__init__(context)
        self._posts, self._place = posts, place
        self.repost = False
        """The next redraw is posted as a new message."""
        self._salt = 0
        self._via_token = False
        self._picture_lost = False
        """The message must be replaced, even if no new one is wanted otherwise."""
        self._only_notification = False
        """The message has notified, and is not a card yet. Whatever replaces it must notify too."""
        self._uploads: Uploads = {}

    @abstractmethod
    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        """None leaves everything as it is."""

    @abstractmethod
    async def destination(self, snapshot: Snapshot) -> int | None:
        """Where a new message goes, if one can be sent."""

    async def write(self, urgent: bool) -> bool:
        try:
            return await self._write(urgent)
        except PictureLost:
            if await self.destination(self.snapshot) is None:
                self.pictures = False
            else:
                self.repost = self._picture_lost = True
            return await self._write(True)

    async def _write(self, urgent: bool) -> bool:
        posted = await self._posts.get(self._place)
        token = self._token
        if token is not None:
            token.taken = True
            token = token if await token.usable() else None
        snapshot = self.snapshot
        content = await self.compose(snapshot, posted)
        if content is None:
            return False
        self._via_token = False
        if token is not None and token.message_id is None:
            await self._fill_response(token, posted, content)
            return True
        if token is not None and token.message_id != posted.message_id:
            # The click was on another copy. A newer copy becomes the message. An older one causes a repost.
            if (token.message_id or 0) > posted.message_id and not self.moved(snapshot, token.interaction.channel_id):
                await self._replace(posted, token.interaction.channel_id or 0, token.message_id or 0)
            else:
                self._token, token, self.repost = None, None, self.repost or urgent
        return await self._update(snapshot, posted, content, token, urgent)

    def moved(self, snapshot: Snapshot, channel_id: int | None) -> bool:
        """Whether a message in this channel belongs in another by now."""
        return False

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if self._via_token and fault is not Fault.REJECTED:
            self._token = None
        elif fault is Fault.MESSAGE_GONE and not (self.repost and self.retried):
            # Discord also answers so to the nonce of a deleted message, so a second try needs another nonce.
            self._salt += self.repost
            self.repost = True
        elif fault is Fault.REJECTED and self.pictures:
            # The first retry uploads every picture again, and the second does without.
            self.pictures = not self.retried
        elif fault is Fault.REJECTED and self._via_token:
            self._token = None
        else:
            return await self.undeliverable(fault, error)
        return True

    @abstractmethod
    async def undeliverable(self, fault: Fault, error: Exception) -> bool:
        """The message cannot be delivered where it is. Says whether to try again."""

    async def _update(
        self, snapshot: Snapshot, posted: Posted, content: Content, token: Token | None, urgent: bool
    ) -> bool:
        card, sender = content.card, self.context.sender
        notifies = content.number != posted.number or not posted.message_id
        renew = notifies or self.repost or self.moved(snapshot, posted.channel_id)
        if not renew and not urgent and card.digest == posted.digest:
            return False
        if not renew and token is None:
            posted_at = discord.utils.snowflake_time(posted.message_id).timestamp()
            renew = self.context.clock.true_time() - posted_at > _TOO_OLD
        channel_id = await self.destination(snapshot) if renew or token is None else None
        if renew and (content.may_post or self._picture_lost) and channel_id is not None:
            nonce = nonce_of(snapshot.table.id, self._place, posted.message_id, content.number, channel_id, self._salt)
            unsure = posted.digest == _SENDING
            self._note(posted, _SENDING)
            notification = content.notification if notifies else None
            if notification and not notification.mentions and card.pictures and not sender.swaps_pictures:
                notification = None
            if notification is not None:
                message = await sender.send_plain(channel_id, notification, nonce=nonce)
            else:
                silent = not (notifies or self._only_notification)
                message = await sender.send(channel_id, card, silent=silent, nonce=nonce)
            await self._replace(posted, channel_id, message.id, content.number)
            self._only_notification = notification is not None
            if notification or unsure or self._posts.recovering:
                # A repeated nonce returns the first message, which may show an older state.
                self.request(urgent=True)
                return True
        elif token is not None:
            self._via_token = True
            message = await sender.edit_response(token.interaction, card, self._begin_edit(posted))
        elif posted.message_id and channel_id is not None and not self.repost:
            message = await sender.edit(posted.channel_id, posted.message_id, card, self._begin_edit(posted))
        else:
            return False
        self._shown(posted, card, message)
        return True

    async def _fill_response(self, token: Token, posted: Posted, content: Content) -> None:
        self._via_token = True
        try:
            message = await self.context.sender.edit_response(token.interaction, content.card, {})
        except PictureLost as lost:
            if lost.cover is not None:
                await self._adopt(token, posted, lost.cover, content.number)
            raise
        await self._adopt(token, posted, message, content.number)
        self._shown(posted, content.card, message)

    async def _adopt(self, token: Token, posted: Posted, response: discord.Message, number: int) -> None:
        token.message_id = response.id
        await self._replace(posted, response.channel.id, response.id, number)

    def _begin_edit(self, posted: Posted) -> Uploads:
        """An edit that fails may have gone through, so until it succeeds nothing is known of the message."""
        held, self._uploads = self._uploads, {}
        self._note(posted, "")
        return held

    def _shown(self, posted: Posted, card: Card, message: discord.Message) -> None:
        self._uploads, self._only_notification = uploads(card, message), False
        self._note(posted, card.digest)

    def _note(self, posted: Posted, digest: str) -> None:
        posted.digest = digest
        self._posts.note(self._place, posted)

    async def _replace(self, posted: Posted, channel_id: int, message_id: int, number: int | None = None) -> None:
        old = posted.channel_id, posted.message_id
        posted.channel_id, posted.message_id = channel_id, message_id
        posted.number = posted.number if number is None else number
        self.repost, self._picture_lost, self._uploads = False, False, {}
        token = self._token
        if token is not None and token.message_id not in (None, message_id):
            self._token = None
        self._note(posted, "")
        replaced = old if old[1] != message_id else (0, 0)
        self.context.tasks.start(self._posts.save_and_delete(*replaced, token), CLAIM.get())
