"""The writers of a channel's messages that are never edited: notices and pings."""

from abc import abstractmethod

from bot.ui.cards.table import notice_message, ping_message
from bot.ui.delivery.channel import TableChannel
from bot.ui.delivery.faults import Fault
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.sender import nonce_of
from bot.ui.delivery.writer import Writer, WriterContext
from bot.ui.recipients import Recipients
from bot.ui.text import Formatter


class _Announcer(Writer):
    def __init__(
        self, context: WriterContext, posts: Posts, channel: TableChannel, recipients: Recipients, place: str
    ) -> None:
        super().__init__(context)
        self._posts, self._channel, self._recipients, self._place = posts, channel, recipients, place
        self._sending = 0
        """The number of the notice or ping that is being sent."""

    async def remedy(self, fault: Fault, error: Exception) -> bool:
        if fault not in (Fault.REJECTED, Fault.FILTERED):
            await self._channel.failed(fault)
            return False
        await self._mark_done()
        return True

    @abstractmethod
    async def _mark_done(self) -> None:
        """Do not send the present message again."""


class NoticeWriter(_Announcer):
    def __init__(self, context: WriterContext, posts: Posts, channel: TableChannel, recipients: Recipients) -> None:
        super().__init__(context, posts, channel, recipients, "notices")

    async def write(self, urgent: bool) -> bool:
        posted, snapshot = await self._posts.get(self._place), self.snapshot
        unsent = [notice for notice in snapshot.table.notices if notice.number > posted.number]
        if not unsent or (channel_id := self._channel.usable_id) is None:
            return False
        for notice in unsent:
            self._sending = notice.number
            mentions = await self._recipients.wanting_ping(notice.mentions)
            message = notice_message(snapshot, Formatter(snapshot, self.context.clock), notice, mentions)
            nonce = nonce_of(snapshot.table.id, channel_id, "notice", notice.number)
            await self.context.sender.send_plain(channel_id, message, silent=not message.mentions, nonce=nonce)
            await self._mark_done()
        await self._posts.save()
        return True

    async def _mark_done(self) -> None:
        posted = await self._posts.get(self._place)
        posted.number = self._sending
        self._posts.note(self._place, posted)


class PingWriter(_Announcer):
    """Mentions a player whom DMs do not reach, and takes the mention away once they have moved."""

    def __init__(
        self, context: WriterContext, posts: Posts, channel: TableChannel, recipients: Recipients, user_id: int
    ) -> None:
        super().__init__(context, posts, channel, recipients, f"ping:{user_id}")
        self._user_id = user_id
        self._undelivered: int | None = None
        """The number of the last ping that did not arrive by DM."""

    def stand_in_for_dm(self) -> None:
        table = self.snapshot.table
        if (index := table.seat_of(self._user_id)) is not None:
            self._undelivered = table.seats[index].pings
        self.request()

    async def write(self, urgent: bool) -> bool:
        posted = await self._posts.get(self._place)
        by_dm = await self._recipients.takes_dms(self._user_id)
        snapshot, channel_id = self.snapshot, self._channel.usable_id
        index = snapshot.table.seat_of(self._user_id)
        old = posted.channel_id, posted.message_id
        if index is not None and (seat := snapshot.table.seats[index]).awaited_since is not None:
            by_dm = by_dm and seat.pings != self._undelivered
            if by_dm or not seat.pings or seat.pings == posted.number or channel_id is None:
                return False
            self._sending = seat.pings
            nonce = nonce_of(snapshot.table.id, channel_id, self._place, seat.pings)
            ping = ping_message(snapshot, Formatter(snapshot, self.context.clock), index)
            message = await self.context.sender.send_plain(channel_id, ping, nonce=nonce)
            posted.channel_id, posted.message_id, posted.number = channel_id, message.id, self._sending
        elif posted.message_id:
            posted.message_id = 0
        else:
            return False
        self._posts.note(self._place, posted)
        await self._posts.save_and_delete(*old)
        return True

    async def _mark_done(self) -> None:
        (await self._posts.get(self._place)).number = self._sending
