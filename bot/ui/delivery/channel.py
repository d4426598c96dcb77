"""The writers of a table's channel: the table message, the final scores, notices and pings."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from bot.pacing import Bucket
from bot.store.messages import Posted
from bot.store.records import Pace
from bot.tables.paces import ATTENTIVE
from bot.tables.snapshot import Snapshot
from bot.ui.card import PlainMessage
from bot.ui.cards.table import closing_card, notice_message, ping_message, table_card
from bot.ui.delivery.faults import Fault
from bot.ui.delivery.message import Content, MessageWriter, short
from bot.ui.delivery.writer import Writer

if TYPE_CHECKING:
    from bot.ui.delivery.desk import Desk

_BURIED = 8
"""Chat messages below a table message, after which its next redraw posts it again."""


class _InChannel(MessageWriter):
    async def channel(self, snapshot: Snapshot) -> int | None:
        return self.desk.open_channel

    def moved(self, snapshot: Snapshot, channel_id: int | None) -> bool:
        return channel_id != snapshot.table.channel_id

    async def blocked(self, fault: Fault, error: Exception) -> bool:
        await self.desk.channel_failed(fault)
        return False


class TableWriter(_InChannel):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, "table")
        self.chat_below = 0
        self._reposts = Bucket(1 / 600, 3)

    def deleted(self) -> None:
        """Against something that keeps deleting it, the message comes back only when the table changes."""
        now = self.office.clock.unix_time()
        self.repost = True
        if not self._reposts.wait(now):
            self._reposts.take(now)
            self.request()

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        table = snapshot.table
        card = table_card(snapshot, self.desk.formatter(snapshot), pictures=not self.plain)
        if self.chat_below >= _BURIED and table.pace is Pace.LIVE and snapshot.running and card.digest != posted.digest:
            self.repost = True
        if self.repost:
            self.chat_below = 0
        return Content(card, may_post=snapshot.started or not table.status.over)


class ClosingWriter(_InChannel):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, "closing")

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        if snapshot.table.outcome is None:
            return None
        changes = await self.office.store.results.rating_changes(snapshot.table.id)
        card = closing_card(snapshot, self.desk.formatter(snapshot), changes, pictures=not self.plain)
        table = snapshot.table
        away = {seat.user_id for seat in table.seats if self.office.clock.now() - seat.clicked_at >= ATTENTIVE}
        mentions = (
            [] if posted.message_id else await self.desk.welcoming(each for each in table.people() if each in away)
        )
        teaser = PlainMessage(f"The game of {snapshot.game.title} is over.", mentions) if mentions else None
        return Content(card, may_post=not posted.message_id, teaser=teaser)


class _Announcer(Writer):
    """Posts messages that are never edited."""

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if fault not in (Fault.REJECTED, Fault.FILTERED):
            await self.desk.channel_failed(fault)
            return False
        await self.pass_on()
        return True

    @abstractmethod
    async def pass_on(self) -> None:
        """Count the message that was being sent as done."""

    def note(self, posted: Posted) -> None:
        self.office.store.messages.note(self.desk.snapshot.table.id, self.place, posted)


class NoticeWriter(_Announcer):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk, "notices")
        self._sending = 0

    async def write(self, urgent: bool) -> bool:
        posted, snapshot = await self.desk.posted(self.place), self.desk.snapshot
        fresh = [notice for notice in snapshot.table.notices if notice.number > posted.edition]
        if not fresh or (channel_id := self.desk.open_channel) is None:
            return False
        for notice in fresh:
            self._sending = notice.number
            message = notice_message(
                snapshot, self.desk.formatter(snapshot), notice, await self.desk.welcoming(notice.mentions)
            )
            nonce = short(f"{snapshot.table.id}/{channel_id}/notice/{notice.number}")
            await self.office.sender.say(channel_id, message, silent=not message.mentions, nonce=nonce)
            await self.pass_on()
        await self.desk.tidy()
        return True

    async def pass_on(self) -> None:
        posted = await self.desk.posted(self.place)
        posted.edition = self._sending
        self.note(posted)


class PingWriter(_Announcer):
    """Mentions a player whom DMs do not reach, and takes the mention away once they have moved."""

    def __init__(self, desk: "Desk", user_id: int) -> None:
        super().__init__(desk, f"ping:{user_id}")
        self._user_id, self._sending = user_id, 0

    async def write(self, urgent: bool) -> bool:
        posted = await self.desk.posted(self.place)
        by_dm = await self.desk.takes_dms(self._user_id)
        snapshot = self.desk.snapshot
        index = snapshot.table.seat_of(self._user_id)
        old = posted.channel_id, posted.message_id
        if index is not None and (seat := snapshot.table.seats[index]).awaited_since is not None:
            if by_dm or not seat.pings or seat.pings == posted.edition or (channel := self.desk.open_channel) is None:
                return False
            self._sending = seat.pings
            nonce = short(f"{snapshot.table.id}/{channel}/{self.place}/{seat.pings}")
            ping = ping_message(snapshot, self.desk.formatter(snapshot), index)
            message = await self.office.sender.say(channel, ping, nonce=nonce)
            posted.channel_id, posted.message_id, posted.edition = channel, message.id, self._sending
        elif posted.message_id:
            posted.message_id = 0
        else:
            return False
        self.note(posted)
        await self.desk.tidy(*old)
        return True

    async def pass_on(self) -> None:
        (await self.desk.posted(self.place)).edition = self._sending
