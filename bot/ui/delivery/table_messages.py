"""The writers of one table, and which of them a change concerns."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from bot.meter import Meter
from bot.store.records import Status
from bot.store.store import Store
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.tasks import Tasks
from bot.ui.delivery.announcements import NoticeWriter, PingWriter
from bot.ui.delivery.channel import ClosingWriter, TableChannel, TableWriter
from bot.ui.delivery.faults import FaultListener
from bot.ui.delivery.panels import STALE_PANEL, STALE_POWERS, DmWriter, EphemeralWriter, PanelCards
from bot.ui.delivery.posts import Posts
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.writer import Writer, WriterContext
from bot.ui.open_panels import OpenPanels
from bot.ui.recipients import Recipients


@dataclass(frozen=True)
class DeliveryServices:
    """What the writers of every table are built from."""

    store: Store
    clock: ServiceClock
    edit_gap: float
    sender: Sender
    tasks: Tasks
    meter: Meter
    recipients: Recipients
    faults: FaultListener


class PlayerWriters(NamedTuple):
    dm: DmWriter
    ephemeral: EphemeralWriter
    ping: PingWriter
    powers: EphemeralWriter


class TableMessages:
    def __init__(
        self, services: DeliveryServices, snapshot: Snapshot, on_idle: Callable[["TableMessages"], None]
    ) -> None:
        self.snapshot, self._services, self._on_idle = snapshot, services, on_idle
        self.open_panels = OpenPanels(self._latest)
        self.channel = channel = TableChannel(self._latest, services.faults)
        store, recipients = services.store, services.recipients
        self.posts = posts = Posts(snapshot.table.id, store.messages, services.sender)
        self._context = context = WriterContext(
            latest=self._latest,
            on_written=self._note_if_idle,
            clock=services.clock,
            edit_gap=services.edit_gap,
            sender=services.sender,
            tasks=services.tasks,
            meter=services.meter,
        )
        self.table = TableWriter(context, posts, channel)
        self._closing = ClosingWriter(context, posts, channel, recipients, store.results)
        self._notices = NoticeWriter(context, posts, channel, recipients)
        self._cards = PanelCards(self._latest, services.clock, recipients, store.results, self.open_panels)
        self._players: dict[int, PlayerWriters] = {}
        self._requested_version = 0

    @property
    def writers(self) -> list[Writer]:
        return [self.table, self._closing, self._notices, *(each for own in self._players.values() for each in own)]

    @property
    def idle(self) -> bool:
        return all(writer.idle for writer in self.writers)

    def player(self, user_id: int) -> PlayerWriters:
        if user_id not in self._players:
            context, recipients, faults = self._context, self._services.recipients, self._services.faults
            ping = PingWriter(context, self.posts, self.channel, recipients, user_id)
            dm = DmWriter(
                context, self.posts, self._cards, recipients, faults, user_id, ping_instead=ping.stand_in_for_dm
            )
            ephemeral = EphemeralWriter(context, self._cards.in_channel, user_id, STALE_PANEL)
            powers = EphemeralWriter(context, self._cards.powers, user_id, STALE_POWERS)
            self._players[user_id] = PlayerWriters(dm, ephemeral, ping, powers)
        return self._players[user_id]

    def update(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        """Redraw every message, or with `only` just those of these seats."""
        if recovering and not self._requested_version:  # Else the table only left memory before its writers were done.
            self.posts.recover()
        table = snapshot.table
        if table.status is Status.PLAYING and self.snapshot.table.status is not Status.PLAYING:
            self.channel.unblock()
        before = self.snapshot.table
        self.snapshot, self._requested_version = snapshot, table.version
        if only is None and not table.private:
            self.table.request()
            self._notices.request()
            if table.outcome is not None:
                self._closing.request()
        if snapshot.started or table.private:
            for index, seat in enumerate(table.seats):
                if seat.user_id is not None and (only is None or index in only):
                    self._update_player(seat.user_id)
            for gone in table.departures if only is None else ():
                self._update_player(gone.person.id)
            for seat in before.seats if not before.status.over else ():
                if seat.user_id is not None and table.seat_of(seat.user_id) is None:
                    self._update_player(seat.user_id)  # Even if they are erased, their panels must lose their moves.
        self._note_if_idle()

    def repost(self) -> None:
        """Post the table message and the panels again."""
        self.channel.unblock()
        self.table.repost = True
        for user_id in self.snapshot.table.people():
            self.player(user_id).dm.repost = True
        self.update(self.snapshot)

    def _latest(self) -> Snapshot:
        return self.snapshot

    def _update_player(self, user_id: int) -> None:
        writers = self.player(user_id)
        writers.dm.request()
        writers.ephemeral.request()
        writers.powers.request()
        if not self.snapshot.table.private:
            writers.ping.request()

    def _note_if_idle(self) -> None:
        if self.idle:
            self.posts.recovering = False
            if self._requested_version:
                self._services.store.tables.mark_shown(self.snapshot.table.id, self._requested_version)
            self._on_idle(self)
