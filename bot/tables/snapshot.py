"""A table as it was last saved."""

from dataclasses import dataclass, field

from bot.store.plans import QueuedTurn
from bot.store.records import Entry, Kind, Seat, Status, Table
from bot.tables import reasons
from bot.tables.errors import Damaged, NotInstalled, Refused
from bot.tables.reasons import Reason
from engines import GAMES
from engines.core import AnyGame, State

RECENT = 200
"""Log entries kept in memory, for recaps."""


@dataclass
class Snapshot:
    """Readers never change one. A change works on a copy, which takes its place once it is saved."""

    table: Table
    loaded: State | None
    """The game's state. None before the start, and when the save is damaged or the game is not installed."""
    recent: list[Entry]
    queued: dict[int, QueuedTurn] = field(default_factory=dict)
    """By seat. Each is that player's secret."""

    @property
    def installed(self) -> bool:
        return self.table.game in GAMES

    @property
    def game(self) -> AnyGame:
        if not self.installed:
            raise NotInstalled(self.table)
        return GAMES[self.table.game]

    @property
    def started(self) -> bool:
        return self.table.step > 0

    @property
    def damaged(self) -> bool:
        return self.started and self.loaded is None

    @property
    def state(self) -> State:
        if self.loaded is None:
            if self.started:
                raise Damaged(self.table)
            raise Refused(Reason.NEVER_STARTED if self.table.status.over else Reason.NOT_STARTED_YET)
        return self.loaded

    @property
    def running(self) -> bool:
        return self.table.status is Status.PLAYING and self.loaded is not None

    def seat(self, user_id: int) -> tuple[int, Seat]:
        index = self.table.seat_of(user_id)
        if index is None:
            if any(gone.person.id == user_id for gone in self.table.departures):
                raise Refused(Reason.SEAT_PASSED_ON)
            raise Refused(Reason.NOT_SEATED)
        if self.table.seats[index].resigned and not self.table.status.over:
            raise Refused(Reason.RESIGNED)
        return index, self.table.seats[index]

    def require_unfinished(self) -> None:
        if self.table.status.over:
            raise Refused(Reason.TABLE_CLOSED)
        if not self.started:
            raise Refused(Reason.NOT_STARTED_YET)

    def require_running(self) -> None:
        self.require_unfinished()
        if self.damaged:
            raise Damaged(self.table)
        if not self.running:
            raise Refused(reasons.NotRunning(self.table.status, self.table.why, self.table.paused_by_moderator))

    def visible(self, seat: int | None, after: int = 0) -> list[Entry]:
        return [entry for entry in self.recent if entry.number > after and entry.visible_to(seat)]

    def marks(self, seat: int | None) -> frozenset[str]:
        """What others changed since the seat last acted. For spectators, and in real time, the last change."""
        if seat is not None and not self.game.realtime:
            entries = [entry for entry in self.visible(seat, self.table.seats[seat].seen) if entry.actor != seat]
        else:
            events = [entry for entry in self.visible(seat) if entry.kind is Kind.EVENT and entry.marks]
            entries = events[-1:] if self.game.realtime else [each for each in events if each.turn == events[-1].turn]
        return frozenset(mark for entry in entries for mark in entry.marks)
