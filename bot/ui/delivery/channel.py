"""A table's channel, and the writers of its cards: the table message and the final scores."""

from collections.abc import Callable

from bot.pacing import Bucket
from bot.store.messages import Posted
from bot.store.records import Pace
from bot.store.results import ResultStore
from bot.tables.paces import ATTENTIVE
from bot.tables.snapshot import Snapshot
from bot.ui.card import PlainMessage
from bot.ui.cards.table import closing_card, table_card
from bot.ui.delivery.faults import Fault, FaultListener
from bot.ui.delivery.message import Content, MessageWriter
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.writer import WriterContext
from bot.ui.recipients import Recipients
from bot.ui.text import Formatter

TABLE_PLACE = "table"
_BURIED = 8
"""Chat messages below a table message, after which its next redraw posts it again."""


class TableChannel:
    """Whether the table's channel may be written to."""

    def __init__(self, latest: Callable[[], Snapshot], faults: FaultListener) -> None:
        self._latest, self._faults = latest, faults
        self._blocked_id: int | None = None

    @property
    def usable_id(self) -> int | None:
        channel_id = self._latest().table.channel_id
        return None if channel_id == self._blocked_id else channel_id

    def block(self) -> None:
        """Leave the channel alone until the table is resumed, moved or repaired."""
        self._blocked_id = self._latest().table.channel_id

    def unblock(self) -> None:
        self._blocked_id = None

    async def failed(self, fault: Fault) -> None:
        self.block()
        await self._faults.channel_failed(self._latest(), fault)


class _InChannel(MessageWriter):
    def __init__(self, context: WriterContext, posts: Posts, channel: TableChannel, place: str) -> None:
        super().__init__(context, posts, place)
        self._channel = channel

    async def destination(self, snapshot: Snapshot) -> int | None:
        return self._channel.usable_id

    def moved(self, snapshot: Snapshot, channel_id: int | None) -> bool:
        return channel_id != snapshot.table.channel_id

    async def undeliverable(self, fault: Fault, error: Exception) -> bool:
        await self._channel.failed(fault)
        return False


class TableWriter(_InChannel):
    def __init__(self, context: WriterContext, posts: Posts, channel: TableChannel) -> None:
        super().__init__(context, posts, channel, TABLE_PLACE)
        self.chat_below = 0
        self._reposts = Bucket(1 / 600, 3)
        self._awaited: list[int] = []
        """Whom the message names as awaited."""

    @property
    def hands_over(self) -> bool:
        snapshot = self.snapshot
        return not snapshot.running or snapshot.game.realtime or list(snapshot.state.waiting_for()) != self._awaited

    async def deleted(self, message_id: int) -> None:
        """Post it again. If something keeps deleting it, wait with that until the table changes."""
        if not self.snapshot.table.status.holds_channel:
            return
        if (await self._posts.get(self._place)).message_id != message_id:
            return
        now = self.context.clock.unix_time()
        self.repost = True
        if not self._reposts.wait(now):
            self._reposts.take(now)
            self.request()

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        table, self._awaited = snapshot.table, list(snapshot.state.waiting_for()) if snapshot.running else []
        card = table_card(snapshot, Formatter(snapshot, self.context.clock), pictures=self.pictures)
        if self.chat_below >= _BURIED and table.pace is Pace.LIVE and snapshot.running and card.digest != posted.digest:
            self.repost = True
        if self.repost:
            self.chat_below = 0
        return Content(card, may_post=snapshot.started or not table.status.over)


class ClosingWriter(_InChannel):
    def __init__(
        self, context: WriterContext, posts: Posts, channel: TableChannel, recipients: Recipients, results: ResultStore
    ) -> None:
        super().__init__(context, posts, channel, "closing")
        self._recipients, self._results = recipients, results

    async def compose(self, snapshot: Snapshot, posted: Posted) -> Content | None:
        table, clock = snapshot.table, self.context.clock
        if table.outcome is None:
            return None
        changes = await self._results.rating_changes(table.id)
        card = closing_card(snapshot, Formatter(snapshot, clock), changes, pictures=self.pictures)
        if posted.message_id:
            return Content(card, may_post=False)
        away = {seat.user_id for seat in table.seats if clock.now() - seat.clicked_at >= ATTENTIVE}
        mentions = await self._recipients.wanting_ping(each for each in table.people() if each in away)
        notification = PlainMessage(f"The game of {snapshot.game.title} is over.", mentions) if mentions else None
        return Content(card, notification=notification)
