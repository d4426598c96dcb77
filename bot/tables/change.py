"""One change to a table: made on a copy, then saved whole or not at all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import msgspec

from bot.store.records import Checkpoint, Entry, Kind, Notice, Seat, Status, Table
from bot.store.store import Store
from bot.store.tables import Writes
from bot.tables.news import News
from bot.tables.ranking import REAL_TIME_TURN
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import RECENT, Snapshot
from bot.timing import Timing
from engines.core import Event, Move, State, who

_NOTICES = 10
_TABLE = msgspec.json.Decoder(Table)


@dataclass(frozen=True)
class TableServices:
    """What all tables share."""

    store: Store
    clock: ServiceClock
    timing: Timing
    new_seed: Callable[[], int]
    news_text: Callable[[News], str]


class Change(Snapshot):
    def __init__(self, before: Snapshot, services: TableServices) -> None:
        table = _TABLE.decode(msgspec.json.encode(before.table))
        super().__init__(table, before.loaded and before.loaded.copy(), list(before.recent), dict(before.queued))
        self.before, self.services = before, services
        self.now = services.clock.now() if table.clocks_stopped_at is None else table.clocks_stopped_at
        self.writes = Writes(unix_time=services.clock.unix_time())
        self.actor: int | None = None
        """The seat whose player caused this change."""
        self.rewound = False
        self.sender: int | None = None
        """The user from whom its invitations come, if not the host."""
        self.apply_stop_settings()

    def touch(self, seat: int | None = None) -> None:
        """Note that a person acted, which keeps the table from expiring."""
        self.table.active_at, self.actor = self.now, seat
        if seat is not None:
            own = self.table.seats[seat]
            own.clicked_at = self.now
            if own.excused_until > self.now and own.deadline == own.excused_until:
                own.deadline = own.steps_end = None
            own.excused_until = 0.0

    def note(self, text: str) -> None:
        self._log(Kind.NOTE, Event(text))

    def announce(self, what: str | News, mentions: Iterable[int] = ()) -> None:
        """Log something, and tell the channel."""
        text = what if isinstance(what, str) else self.services.news_text(what)
        self.note(text)
        self.table.notices = [*self.table.notices[1 - _NOTICES :], Notice(self.table.logged, text, tuple(mentions))]

    def apply_stop_settings(self) -> None:
        if self.loaded is not None:
            self.loaded.stops = tuple(seat for seat in self.table.present() if self.table.seats[seat].stop)

    def play(self, seat: int, move: Move) -> list[Event]:
        state, turn, stage = self.state, self.state.turn, self.state.stage()
        in_window, own = state.window(seat) is not None, self.table.seats[seat]
        events = state.apply(seat, move)
        if not move.draft:
            own.pings_unanswered, own.recalled = 0, False
            if own.in_person and not own.computer_decides and not in_window:
                self._count_turn(seat, int(state.clock // REAL_TIME_TURN) if self.game.realtime else turn)
        self._log(Kind.MOVE, Event(move.key()), seat, turn)
        if in_window != (state.window(seat) is not None) or (in_window and events):
            self._stop_clock(own)
        elif in_window and not move.draft:
            own.deadline = None
        self._record(events, seat, turn, stage)
        return events

    def drop_draft(self, seat: int) -> None:
        """Take back what the seat has filled in or begun, and not confirmed."""
        while self.state.can_go_back(seat):
            self.state.go_back(seat)
            self.table.step += 1

    def advance(self) -> None:
        """Bring a real-time game up to now."""
        if self.running and self.game.realtime and self.now > self.table.ticked_at:
            turn, stage = self.state.turn, self.state.stage()
            self._record(self.state.advance(self.now - self.table.ticked_at), None, turn, stage)
            self.table.ticked_at = self.now

    def replace_state(self, state: State, logged: int | None = None) -> None:
        """Start from `state`, or go back to it and to log entry `logged`. Older controls stop working."""
        self.loaded = state
        self.table.step += 1
        self.table.epoch += 1
        self.table.ticked_at = self.now
        if logged is not None:
            self.writes.back_to = logged, state.turn
            self.writes.checkpoints.clear()
            for entries in (self.recent, self.writes.entries):
                entries[:] = [each for each in entries if each.number <= logged or each.kind is Kind.NOTE]
            for seat in self.table.seats:
                seat.seen, seat.moved_after = min(seat.seen, logged), min(seat.moved_after, logged)
                seat.remark = ""
        self.restart_waits()
        self.apply_stop_settings()

    def checkpoint(self) -> None:
        table = self.table
        self.writes.checkpoints.append(Checkpoint(self.state.turn, table.logged, table.reveals, self.saved_state()))

    def saved_state(self) -> bytes:
        return self.game.save(self.state)

    def restart_waits(self, seats: Iterable[int] | None = None) -> None:
        for index in range(len(self.table.seats)) if seats is None else seats:
            seat = self.table.seats[index]
            seat.awaited_since = seat.deadline = seat.steps_end = seat.time_left = seat.ping_at = None
            seat.computer_decides, seat.reminders = False, 0

    def set_status(self, status: Status, why: str = "") -> None:
        self.table.status, self.table.why, self.table.ticked_at = status, why, self.now
        self.table.interrupted, self.table.resumes_at = False, None
        self.reset_clocks()
        if not status.holds_channel:
            self.table.vote = None
            self.forget_undo()

    def reset_clocks(self) -> None:
        """Everybody gets their full time, and warnings are lifted. Undo brings back neither."""
        self.restart_waits()
        for seat in self.table.seats:
            seat.grace_ends = seat.grace_left = None
        for point in self.table.undo:
            point.time_left = point.grace_left = point.window_left = point.steps_left = None

    def forget_undo(self, why: str = "") -> None:
        """`why` is for a player who could undo, and did not cause this."""
        table = self.table
        if why and table.undo and table.undo_seat is not None:
            table.seats[table.undo_seat].remark = why
        table.undo_seat, table.undo = None, []

    def result(self) -> Snapshot:
        return Snapshot(self.table, self.loaded, self.recent[-RECENT:], self.queued)

    def _record(self, events: Sequence[Event], actor: int | None, turn: int, stage: str) -> None:
        table, state = self.table, self.state
        table.step += 1
        for event in events:
            if event.text or event.marks or event.brief:
                self._log(Kind.EVENT, event, actor, turn, stage)
        if any(event.reveals for event in events):
            table.reveals += 1
            by_rival = actor is not None and actor != table.undo_seat
            self.forget_undo(f"No Undo: {who(actor or 0)} revealed something." if by_rival else "")
        if state.turn == turn:
            waiting = state.waiting_for()
            for index, seat in enumerate(table.seats):
                if index not in waiting:
                    self._stop_clock(seat)
                    seat.awaited_since = seat.ping_at = None
                    seat.computer_decides, seat.reminders = seat.computer_decides and not seat.in_window, 0
        else:
            self.restart_waits()
            self.checkpoint()
            if not table.present():
                table.computers_at = self.now + self.services.timing.computer_turn

    def _stop_clock(self, seat: Seat) -> None:
        """A turn keeps what is left of its limit for later. A window does not."""
        if seat.deadline is not None and not seat.in_window:
            seat.time_left = seat.deadline - self.now
        seat.deadline = seat.steps_end = None

    def _count_turn(self, seat: int, turn: int) -> None:
        if (played := self.table.turns_played) is not None and turn > played[seat][1]:
            played[seat] = played[seat][0] + 1, turn

    def _log(
        self, kind: Kind, event: Event, actor: int | None = None, turn: int | None = None, stage: str = ""
    ) -> None:
        self.table.logged += 1
        if turn is None:
            turn = self.loaded.turn if self.loaded else max((each.turn for each in self.recent[-1:]), default=0)
        entry = Entry(
            self.table.logged,
            kind,
            turn,
            event.text,
            actor,
            event.audience,
            event.marks,
            event.brief,
            event.by,
            event.weight,
            stage="" if stage == f"Turn {turn}" else stage,
        )
        self.writes.entries.append(entry)
        if kind is not Kind.MOVE:
            self.recent.append(entry)
