"""The writers of a player's panel: by DM, and as an ephemeral message."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.store.messages import Posted
from bot.store.results import ResultStore
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, PlainMessage
from bot.ui.cards.alone import private_lobby_card
from bot.ui.cards.panel import panel_card
from bot.ui.cards.powers import powers_card
from bot.ui.cards.queued import why_not_played
from bot.ui.cards.table import closing_card, own_result_card, ping_message
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, FaultListener
from bot.ui.delivery.message import Content, MessageWriter
from bot.ui.delivery.pictures import PictureLost, Uploads, uploads
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.token import Token
from bot.ui.delivery.writer import Writer, WriterContext
from bot.ui.open_panels import OpenPanels
from bot.ui.recipients import Recipients
from bot.ui.text import Formatter, small

STALE_PANEL = "⏸️ This panel no longer updates. Use `/hand` for one that does."
STALE_POWERS = "⏸️ This list no longer updates. Open Powers under More for one that does."


def _may_act(snapshot: Snapshot, user_id: int) -> bool:
    return not snapshot.running or snapshot.table.seat_of(user_id) in snapshot.state.may_act()


@dataclass(frozen=True)
class PanelCards:
    """Builds the card of a player's panel, which is the same by DM and in the channel until the game is over."""

    latest: Callable[[], Snapshot]
    clock: ServiceClock
    recipients: Recipients
    results: ResultStore
    open_panels: OpenPanels

    async def build(self, user_id: int, *, pictures: bool, by_dm: bool = True) -> tuple[Snapshot, Card]:
        """The card comes with the snapshot that it shows, since the table may change while settings are read."""
        wanted = await self.recipients.wants_pictures(user_id)
        snapshot, pictures = self.latest(), pictures and wanted
        if snapshot.table.private and not snapshot.started:
            return snapshot, private_lobby_card(snapshot)
        formatter = Formatter(snapshot, self.clock, marks=wanted)
        if snapshot.table.outcome is not None and snapshot.table.seat_of(user_id) is not None:
            changes = await self.results.rating_changes(snapshot.table.id)
            if not (by_dm or snapshot.table.private):
                return snapshot, own_result_card(snapshot, formatter, changes, in_words=not wanted)
            return snapshot, closing_card(snapshot, formatter, changes, pictures=pictures)
        return snapshot, panel_card(snapshot, formatter, user_id, self.open_panels.of(user_id), pictures=pictures)

    async def in_channel(self, user_id: int, pictures: bool) -> Card:
        return (await self.build(user_id, pictures=pictures, by_dm=False))[1]

    async def powers(self, user_id: int, pictures: bool) -> Card:
        return powers_card(self.latest(), user_id)


class DmWriter(MessageWriter):
    """A ping is the panel itself, posted anew: it notifies, and has the recap, the link and the choices."""

    def __init__(
        self,
        context: WriterContext,
        posts: Posts,
        cards: PanelCards,
        recipients: Recipients,
        faults: FaultListener,
        user_id: int,
        *,
        ping_instead: Callable[[], None],
    ) -> None:
        super().__init__(context, posts, f"dm:{user_id}")
        self._cards, self._recipients, self._faults = cards, recipients, faults
        self._user_id, self._ping_instead = user_id, ping_instead

    @property
    def hands_over(self) -> bool:
        return _may_act(self.snapshot, self._user_id)

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        table = snapshot.table
        plays = self._user_id in table.people()
        wanted = plays and not table.private and await self._recipients.takes_dms(self._user_id)
        if plays and not wanted and not table.private:
            await self._fall_back_to_channel()
        if not (wanted or posted.message_id or self._token):
            return None
        snapshot, card = await self._cards.build(self._user_id, pictures=self.pictures)
        index = snapshot.table.seat_of(self._user_id)
        if not wanted or index is None:
            return Content(card, posted.number, may_post=table.private)
        seat = snapshot.table.seats[index]
        if seat.pings == posted.number or seat.awaited_since is None:
            return Content(card, seat.pings)
        formatter = Formatter(snapshot, self.context.clock)
        lines = why_not_played(snapshot, formatter, index), ping_message(snapshot, formatter, index).text
        return Content(card, seat.pings, notification=PlainMessage("\n".join(filter(None, lines))))

    async def destination(self, snapshot: Snapshot) -> int | None:
        channel_id = await self._recipients.dm_channel(self._user_id)
        if not snapshot.table.private and not await self._recipients.takes_dms(self._user_id):
            return None
        if channel_id is None:
            channel_id = await self.context.sender.open_dm(self._user_id)
            await self._recipients.set_dm_channel(self._user_id, channel_id)
        return channel_id

    async def undeliverable(self, fault: Fault, error: Exception) -> bool:
        if fault is Fault.CHANNEL_GONE and await self._recipients.dm_channel(self._user_id) is not None:
            await self._recipients.set_dm_channel(self._user_id, None)
            self.repost = True
            return True
        if await self._faults.dm_failed(self.snapshot, self._user_id, error):
            self.repost = False
            await self._fall_back_to_channel()
        return False

    async def _fall_back_to_channel(self) -> None:
        self._ping_instead()
        await self._faults.panel_not_sent(self.snapshot, self._user_id)


class EphemeralWriter(Writer):
    """Only a token can edit an ephemeral message, so without one it waits for the next click."""

    def __init__(
        self, context: WriterContext, build: Callable[[int, bool], Awaitable[Card]], user_id: int, stale: str
    ) -> None:
        """`build` takes the user, and whether pictures may be shown. `stale` is added once the updates stop."""
        super().__init__(context)
        self._build, self._user_id, self._stale = build, user_id, stale
        self._shown: tuple[int, str, Uploads] | None = None
        """The id, digest and uploads of the message, if its last edit is known to have gone through."""
        self._expiry: asyncio.Task[None] | None = None
        self._superseded: list[Token] = []
        """Of the panels that must still be told that another is updated instead."""
        self._replaced: deque[int] = deque(maxlen=8)
        """The ids of the last panels that were posted anew. A click on one may still be on its way."""

    @property
    def hands_over(self) -> bool:
        return _may_act(self.snapshot, self._user_id)

    def answer(self, token: Token, *, urgent: bool = True) -> None:
        if self._token is not None and token.message_id in self._replaced:
            self.request(urgent=urgent)
            return
        if self._token is not None and self._token.message_id not in (None, token.message_id):
            self._superseded.append(self._token)
        self._superseded = [each for each in self._superseded if each.message_id != token.message_id]
        if self._expiry is None or self._expiry.done():
            self._expiry = self.context.tasks.start(self._watch_token())
        super().answer(token, urgent=urgent)

    def skip_wait(self) -> None:
        """The bot is closing, and no token outlives it."""
        if self._expiry is not None:
            self._expiry.cancel()
        self._let_go()
        super().skip_wait()

    async def _watch_token(self) -> None:
        while self._token is not None and (left := self._token.seconds_left) > 0:
            await self.context.clock.sleep(left + 1)
        self._let_go()

    def _let_go(self) -> None:
        if self._token is not None and self._token.message_id is not None and not self.snapshot.table.status.over:
            self._superseded.append(self._token)
            self._token = None
            super().request(urgent=True)

    async def _mark_stale(self, token: Token) -> None:
        if token.dead:
            return
        card = await self._build(self._user_id, self.pictures)
        if not card.spare_components or card.room < 2 * len(self._stale):
            card = Card(None)
        card.text(small(self._stale))
        held = self._shown[2] if self._shown and self._shown[0] == token.message_id else {}
        with suppress(*NETWORK_ERRORS):
            try:
                await self.context.sender.edit_response(token.interaction, card, held)
            except PictureLost:
                await self.context.sender.edit_response(token.interaction, Card(None).text(small(self._stale)), {})
        if held:
            self._shown = None

    def request(self, *, urgent: bool = False) -> None:
        if self._token is not None:
            super().request(urgent=urgent)

    async def write(self, urgent: bool) -> bool:
        written = await self._update(urgent)
        while self._superseded:
            await self._mark_stale(self._superseded.pop())
        return written

    async def _update(self, urgent: bool) -> bool:
        token = self._token
        if token is None:
            return False
        token.taken = True
        if not await token.usable():
            return False
        card = await self._build(self._user_id, self.pictures)
        _, digest, held = self._shown if self._shown and self._shown[0] == token.message_id else (0, "", {})
        if card.digest == digest and not urgent:
            return False
        self._shown = None
        message = await self.context.sender.show(token.interaction, card, held)
        if token.message_id not in (None, message.id):
            self._replaced.append(token.message_id or 0)
            if self._token is not None and self._token.message_id == token.message_id:
                self._token = token
        token.message_id = message.id
        self._shown = message.id, card.digest, uploads(card, message)
        return True

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if fault is Fault.REJECTED:
            self.pictures = not self.retried
            return True
        token, self._token = self._token, None
        if fault is Fault.FILTERED and token is not None:
            await token.interaction.followup.send(
                "A filter on this server blocked your panel. Use `/hand` in a DM with me instead.", ephemeral=True
            )
        return False
