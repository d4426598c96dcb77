"""The writers of a player's panel: by DM, and as an ephemeral message."""

from typing import TYPE_CHECKING

import discord

from bot.store.messages import Posted
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, PlainMessage
from bot.ui.cards.panel import panel_card
from bot.ui.cards.table import closing_card, ping_message
from bot.ui.delivery.faults import NO_SHARED_SERVER, Fault
from bot.ui.delivery.message import Content, MessageWriter
from bot.ui.delivery.sender import Uploads, uploads
from bot.ui.delivery.writer import Writer

if TYPE_CHECKING:
    from bot.ui.delivery.desk import Desk


async def _compose(desk: "Desk", user_id: int, plain: bool) -> tuple[Snapshot, Card]:
    store = desk.office.store
    text_only = (await store.users.get(user_id)).text_only
    snapshot, pictures = desk.snapshot, not (plain or text_only)
    formatter = desk.formatter(snapshot, marks=not text_only)
    if snapshot.table.outcome is not None:
        return snapshot, closing_card(
            snapshot, formatter, await store.results.rating_changes(snapshot.table.id), pictures=pictures
        )
    return snapshot, panel_card(snapshot, formatter, user_id, pictures=pictures, page=desk.page(user_id))


class DmWriter(MessageWriter):
    """A ping is the panel itself, posted anew: it notifies, and has the recap, the link and the choices."""

    def __init__(self, desk: "Desk", user_id: int) -> None:
        super().__init__(desk, f"dm:{user_id}")
        self._user_id = user_id

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        table = snapshot.table
        plays = self._user_id in table.people()
        wanted = plays and not table.coached and await self.desk.takes_dms(self._user_id)
        if plays and not wanted and not table.coached:
            await self.desk.tell_of_closed_dms(self._user_id)
        if not (wanted or posted.message_id or self._token):
            return None
        snapshot, card = await _compose(self.desk, self._user_id, self.plain)
        index = snapshot.table.seat_of(self._user_id)
        if not wanted or index is None:
            return Content(card, posted.edition, may_post=table.coached)
        seat = snapshot.table.seats[index]
        calls = seat.pings != posted.edition and seat.awaited_since is not None
        teaser = PlainMessage(ping_message(snapshot, self.desk.formatter(snapshot), index).text) if calls else None
        return Content(card, seat.pings, teaser=teaser)

    async def channel(self, snapshot: Snapshot) -> int | None:
        users = self.office.store.users
        user = await users.get(self._user_id)
        if not snapshot.table.coached and not await self.desk.takes_dms(self._user_id):
            return None
        if user.dm_channel_id is not None:
            return user.dm_channel_id
        await self.office.sender.wait_for_global_limit()
        channel = await self.office.sender.client.create_dm(discord.Object(self._user_id))
        await users.update(self._user_id, dm_channel_id=channel.id)
        return channel.id

    async def blocked(self, fault: Fault, error: Exception) -> bool:
        users = self.office.store.users
        if fault is Fault.CHANNEL_GONE and (await users.get(self._user_id)).dm_channel_id is not None:
            await users.update(self._user_id, dm_channel_id=None)
            self.repost = True
            return True
        if await self.office.store.guilds.has_left(self.desk.snapshot.table.guild_id or 0):
            return False  # It is the bot that shares no server, and inviting it back mends that.
        await users.update(self._user_id, dms_closed_at=self.office.clock.unix_time())
        self.repost = False
        if isinstance(error, discord.HTTPException) and error.code == NO_SHARED_SERVER:
            await self.desk.check_member(self._user_id)
        await self.desk.tell_of_closed_dms(self._user_id)
        return False


class EphemeralWriter(Writer):
    """Only a token can edit an ephemeral message, so without one it waits for the next click."""

    def __init__(self, desk: "Desk", user_id: int) -> None:
        super().__init__(desk, f"ephemeral:{user_id}")
        self._user_id = user_id
        self._shown: tuple[int, str, Uploads] | None = None

    def request(self, *, urgent: bool = False) -> None:
        if self._token is not None:
            super().request(urgent=urgent)

    async def write(self, urgent: bool) -> bool:
        token = self._token
        if token is None:
            return False
        token.taken = True
        if not await token.usable():
            return False
        _, card = await _compose(self.desk, self._user_id, self.plain)
        _, digest, held = self._shown if self._shown and self._shown[0] == token.message_id else (0, "", {})
        if card.digest == digest and not urgent:
            return False
        self._shown = None
        message = await self.office.sender.edit_response(token.interaction, card, held)
        token.message_id = message.id
        self._shown = message.id, card.digest, uploads(card, message)
        return True

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if fault is Fault.REJECTED:
            self.plain = self.retried
            return True
        token, self._token = self._token, None
        if fault is Fault.FILTERED and token is not None:
            await token.interaction.followup.send(
                "A filter on this server blocked your panel. Use `/hand` in a DM with me instead.", ephemeral=True
            )
        return False
