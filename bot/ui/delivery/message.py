"""The writer of a message that is edited in place, and posted anew when it must be."""

from abc import abstractmethod
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING

import discord

from bot.store.messages import Posted
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, PlainMessage
from bot.ui.delivery.faults import Fault
from bot.ui.delivery.sender import Token, Uploads, uploads
from bot.ui.delivery.writer import Writer

if TYPE_CHECKING:
    from bot.ui.delivery.desk import Desk

_TOO_OLD = 55 * 60
"""Discord limits edits further once a message is an hour old."""
_SENDING = "sending"


@dataclass(frozen=True)
class Content:
    """What a message should be now."""

    card: Card
    number: int = 0
    """A new number is a new message, which notifies."""
    may_post: bool = True
    teaser: PlainMessage | None = None
    """What a notification should say. It is sent first, and then edited into the card."""


class MessageWriter(Writer):
    def __init__(self, desk: "Desk", place: str) -> None:
        super().__init__(desk, place)
        self.repost = False
        self._salt = 0
        self._via_token = False
        self._uploads: Uploads = {}

    @abstractmethod
    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        """None leaves everything as it is."""

    @abstractmethod
    async def channel(self, snapshot: Snapshot) -> int | None:
        """Where a new message goes, if one can be sent."""

    async def write(self, urgent: bool) -> bool:
        posted = await self.desk.posted(self.place)
        token = self._token
        if token is not None:
            token.taken = True
            token = token if await token.usable() else None
        snapshot = self.desk.snapshot
        edition = await self.compose(snapshot, posted)
        if edition is None:
            return False
        self._via_token = False
        if token is not None and token.message_id is None:
            await self._fill_response(token, posted, edition)
            return True
        if token is not None and token.message_id != posted.message_id:
            # A click on another copy: one that is newer takes over, and an older one gets a new message below it.
            if (token.message_id or 0) > posted.message_id and not self.moved(snapshot, token.interaction.channel_id):
                await self._replace(posted, token.interaction.channel_id or 0, token.message_id or 0)
            else:
                self._token, token, self.repost = None, None, self.repost or urgent
        return await self._update(snapshot, posted, edition, token, urgent)

    def moved(self, snapshot: Snapshot, channel_id: int | None) -> bool:
        return False

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if self._via_token and fault is not Fault.REJECTED:
            self._token = None
        elif fault is Fault.MESSAGE_GONE and not (self.repost and self.retried):
            # Discord gives this answer to the nonce of a message that was deleted, too.
            self._salt += self.repost
            self.repost = True
        elif fault is Fault.REJECTED and not self.plain:
            self.plain = self.retried  # The first retry uploads every picture again, and the second does without.
        elif fault is Fault.REJECTED and self._via_token:
            self._token = None
        else:
            return await self.blocked(fault, error)
        return True

    @abstractmethod
    async def blocked(self, fault: Fault, error: Exception) -> bool:
        """The message cannot be delivered where it is. Says whether to try again."""

    async def _update(
        self, snapshot: Snapshot, posted: Posted, edition: Content, token: Token | None, urgent: bool
    ) -> bool:
        card, sender = edition.card, self.office.sender
        notifies = edition.number != posted.edition or not posted.message_id
        renew = notifies or self.repost or self.moved(snapshot, posted.channel_id)
        if not renew and not urgent and card.digest == posted.digest:
            return False
        if not renew and token is None:
            renew = (
                discord.utils.utcnow() - discord.utils.snowflake_time(posted.message_id)
            ).total_seconds() > _TOO_OLD
        channel_id = await self.channel(snapshot) if renew or token is None else None
        if renew and edition.may_post and channel_id is not None:
            nonce = f"{snapshot.table.id}/{self.place}/{posted.message_id}/{edition.number}/{channel_id}/{self._salt}"
            unsure = posted.digest == _SENDING
            self._note(posted, _SENDING)
            teaser = edition.teaser if notifies else None
            if teaser is not None:
                message = await sender.say(channel_id, teaser, nonce=short(nonce))
            else:
                message = await sender.send(channel_id, card, silent=not notifies, nonce=short(nonce))
            await self._replace(posted, channel_id, message.id, edition.number)
            if teaser or unsure or self.desk.recovering:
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

    async def _fill_response(self, token: Token, posted: Posted, edition: Content) -> None:
        self._via_token = True
        message = await self.office.sender.edit_response(token.interaction, edition.card, {})
        token.message_id = message.id
        await self._replace(posted, message.channel.id, message.id, edition.number)
        self._shown(posted, edition.card, message)

    def _begin_edit(self, posted: Posted) -> Uploads:
        """An edit that fails may have gone through, so until it succeeds nothing is known of the message."""
        held, self._uploads = self._uploads, {}
        self._note(posted, "")
        return held

    def _shown(self, posted: Posted, card: Card, message: discord.Message) -> None:
        self._uploads = uploads(card, message)
        self._note(posted, card.digest)

    def _note(self, posted: Posted, digest: str) -> None:
        posted.digest = digest
        self.office.store.messages.note(self.desk.snapshot.table.id, self.place, posted)

    async def _replace(self, posted: Posted, channel_id: int, message_id: int, edition: int | None = None) -> None:
        old = posted.channel_id, posted.message_id
        posted.channel_id, posted.message_id = channel_id, message_id
        posted.edition = posted.edition if edition is None else edition
        self.repost, self._uploads = False, {}
        if self._token is not None and self._token.message_id not in (None, message_id):
            self._token = None
        self._note(posted, "")
        self.office.tasks.start(self.desk.tidy(*old if old[1] != message_id else (0, 0)))


def short(nonce: str) -> str:
    """Discord takes 25 characters."""
    return blake2b(nonce.encode(), digest_size=12).hexdigest()
