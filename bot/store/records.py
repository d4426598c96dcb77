"""What is stored of a table, as JSON. A field added after a release needs a default, or a migration.

Times are on the service clock.
"""

from enum import StrEnum
from hashlib import blake2b

import msgspec

from engines.computer.players import Level
from engines.core import Outcome
from engines.workbook import Tally

FORMER_PLAYER = "Former player"
"""The name of somebody who has erased their data."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ASLEEP = "asleep"
    """Abandoned for now. It frees its channel, and can be resumed."""
    FINISHED = "finished"
    ENDED = "ended"
    """Closed with no scores."""

    @property
    def holds_channel(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING, Status.PAUSED)

    @property
    def over(self) -> bool:
        return self in (Status.FINISHED, Status.ENDED)


class Pace(StrEnum):
    LIVE = "live"
    DAYS = "days"

    @property
    def label(self) -> str:
        return "Live" if self is Pace.LIVE else "Over days"


class Answer(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Person(msgspec.Struct, frozen=True):
    id: int
    name: str


class Ping(StrEnum):
    TURN = "turn"
    WARNING = "warning"
    NOTICE = "notice"


class Offer(msgspec.Struct, frozen=True):
    """A moderator has asked somebody to take an open seat."""

    user_id: int
    until: float
    """The Unix time until which nobody else can take it."""


class Away(msgspec.Struct, frozen=True):
    """The player's holiday holds at this table."""

    until: int
    """Unix time."""
    held_at: float
    """The seat's clocks read as they did at this moment."""
    held_at_unix: float


class Seat(msgspec.Struct, omit_defaults=True):
    name: str
    user_id: int | None = None
    note: str = ""
    """For the player alone. It follows `user_id`, where erasing finds it even in a damaged record."""
    computer: Level | None = None
    """Set while the computer plays the seat, as its own or for a person."""
    resigned: bool = False
    open: bool = False
    """A substitute may take it."""
    substitute: bool = False
    offer: Offer | None = None
    timed_out_until: float | None = None
    """The Unix time at which the player's timeout on the server ends."""
    pinged: dict[Ping, list[int]] = {}
    """The Unix times of the pings that count toward their limits."""

    answers: dict[str, Answer] = {}
    stop: bool = False
    """The seat is one of `State.stops`."""
    told_of_dms: bool = False
    """The channel was told that the player's DMs are closed."""
    seen: int = 0
    """The recap starts after this log entry."""
    moved_after: int = 0
    """The last log entry before the player's latest move, a draft's field aside."""
    clicked_at: float = 0.0
    remark: str = ""
    """For this player alone, until their next move: why Undo is gone, or what counted when their time ran out."""
    accepted: str | None = None
    """In the lobby, the key of the terms that the player accepted. None stands for the present ones."""
    asked_to_accept: bool = False
    ready: bool = False
    """The player has answered the ready check that is under way."""

    awaited_since: float | None = None
    deadline: float | None = None
    in_window: bool = False
    """`deadline` and `computer_decides` are for a decision out of turn."""
    steps_end: float | None = None
    """Each step of a decision out of turn gets its own time, but none beyond this."""
    excused_until: float = 0.0
    """After a pause, no time of the player's runs out before this, unless they come back."""
    time_left: float | None = None
    """Of the turn limit, while the turn waits for somebody's window."""
    computer_decides: bool = msgspec.field(default=False, name="covered")
    """The computer makes the seat's decisions until this turn or window is over."""
    pings: int = 0
    """Rises whenever the player is to be notified."""
    pings_unanswered: int = 0
    recalled: bool = False
    """A rival's Undo took away the decision for which the player was pinged."""
    reminders: int = 0
    ping_at: float | None = None
    grace_ends: float | None = None
    """The player was warned for absence, and may be replaced from then on."""
    grace_left: float | None = None
    """Of the grace period, while the table waits for somebody else."""
    absence_told: bool = False
    """The others were told that the grace period is over."""
    away: Away | None = None
    moves_before_holiday: bool = False
    """The player's holiday came too late for the present turn, and holds here once that is over."""
    may_propose_at: float = 0.0
    proposals: int = 0
    """The player's recent votes that not everybody welcomed. Each doubles the wait for the next."""
    acts_at: float = 0.0
    """In real time, when the computer next looks at the table."""

    @property
    def in_person(self) -> bool:
        return self.user_id is not None and self.computer is None


class Motion(StrEnum):
    PAUSE = "pause"
    PACE = "pace"
    ABANDON = "abandon"
    SCORE = "score"
    REWIND = "rewind"
    STAND_IN = "stand-in"
    SUBSTITUTE = "substitute"
    HOLIDAYS = "holidays"


class Vote(msgspec.Struct):
    number: int
    motion: Motion
    subject: int
    """The seat or turn that it is about."""
    question: str
    closes_at: float
    ballots: dict[int, bool]
    position: tuple[int, int] = (0, 0)
    """The turn, and the number of reveals, at which it was asked."""


class UndoPoint(msgspec.Struct):
    step: int
    logged: int
    done: bool = False
    """The move was more than a step of a long action, which Back can take back."""
    drafts: list[tuple[int, str]] = []
    """Other people's draft edits since, which an undo must keep."""
    time_left: float | None = None
    grace_left: float | None = None
    window_left: float | None = None
    steps_left: float | None = None
    """The player's clocks, which a move and its undo must not reset."""
    one_move: bool = False
    """False only in older records, where a point could cover several moves."""


class Notice(msgspec.Struct, frozen=True):
    """Something that the channel is told in a message of its own."""

    number: int
    text: str
    mentions: tuple[int, ...] = ()
    sender: int | None = None
    """Set if it is an invitation."""


class PastName(msgspec.Struct, frozen=True):
    """Who had a seat, up to and including a log entry."""

    seat: int
    until: int
    name: str
    user_id: int | None


class Departure(msgspec.Struct, frozen=True):
    person: Person
    seat: int
    substitute: bool


class Daily(msgspec.Struct):
    """A try at a day's deal."""

    day: int
    par: int
    closes_at: float
    """The Unix time until which a first try counts, and the deal is secret."""
    first: bool
    streak: int = 0
    """The player's, once this try has counted."""


class Retry(msgspec.Struct, frozen=True):
    """Practice from a position of a finished game."""

    table: int
    entry: int
    """The number, in that table's log, of the move that is tried again."""
    score: int
    """The seat's in that game."""


class Table(msgspec.Struct, kw_only=True):
    id: int = 0
    game: str
    guild_id: int | None
    channel_id: int | None
    """Neither is set for a private game."""
    host_id: int | None
    seats: list[Seat]
    status: Status = Status.LOBBY
    why: str = ""
    """Why it is paused, asleep or ended."""
    interrupted: bool = False
    """An accident paused it, and mending that resumes it."""
    resumes_at: float | None = None
    """A real-time game was resumed after a long pause. It goes on when everybody is back, or else at this time."""
    paused_by_moderator: bool = msgspec.field(default=False, name="held")
    """A moderator paused it, so only a moderator resumes it."""

    pace: Pace = Pace.LIVE
    options: list[str] = []
    hints: bool = False
    rated: bool = True
    """A wish in the lobby, and a fact from Start on."""
    turn_limit: int = 0
    """Seconds; 0 is none."""
    holidays: bool = False
    """Holidays hold here while the pace is over days."""
    invitation_only: bool = False
    invited: list[int] = []
    removed: list[int] = []
    shut_out: list[str] = []
    """The pseudonyms of those who erased their data after they were removed or had played."""
    seats_known: dict[str, int] = {}
    """By pseudonym, the seat that such a person had. It stays when they are let in again."""
    own_box: bool = False
    """The server's own component file is in use."""
    components: str | None = None
    """The digest of that file, or empty for the standard ones. With None, Start takes the server's present ones."""
    sources: Tally | None = None
    """Of that file's entries, for the lobby to show."""
    rematch_of: int | None = None
    rematch_terms: str = ""
    """The key of the terms that a player accepts by asking for this rematch."""
    seats_wanted: int = 0
    """With 0, as many as the game has."""
    starts_itself: bool = False
    """At `starts_at`, or without that when it is full."""
    starts_at: float | None = None
    """Unix time."""
    ready_by: float | None = None
    """When the ready check that is under way ends."""
    opening: str = ""
    """The key of its opening, if the bot opened it."""
    short_handed: bool = False
    """It is only for those seated, and starts without any who miss the ready check."""
    in_order: bool = False
    """The start does not shuffle the seats."""

    version: int = 0
    """Rises with every change."""
    step: int = 0
    """Rises with every change of the game's state."""
    epoch: int = 0
    """Rises on undo, rewind and substitution, which ends all older controls."""
    logged: int = 0
    reveals: int = 0
    active_at: float = 0.0
    """When a person last did something here."""
    ticked_at: float = 0.0
    """When the state's clock was last advanced."""
    computers_at: float = 0.0
    """With computers in every seat, when they play their next turn."""
    clocks_stopped_at: float | None = None
    """Set while the table's game is not installed."""

    undo_seat: int | None = None
    undo: list[UndoPoint] = []
    vote: Vote | None = None
    notices: list[Notice] = []
    departures: list[Departure] = []
    past_names: list[PastName] = []
    taught: list[str] = []
    """In a coached game, the topics whose tips were shown."""
    alone: bool = False
    """A private game that is not coached."""
    best: int | None = None
    """In such a game, the player's best score with its setup, before this one."""
    rewound: bool = False
    daily: Daily | None = None
    retry: Retry | None = None
    turns_played: list[tuple[int, int]] | None = None
    """By seat, how many turns a person played themselves, and the last of them. Older records have no count."""
    outcome: Outcome | None = None
    barely_played: bool = False
    """It began as a rated game, but ended too soon to change ratings."""

    @property
    def changes_ratings(self) -> bool:
        return self.rated and not self.barely_played

    @property
    def private(self) -> bool:
        """One person against computers, on no server, with no clocks and no pings."""
        return self.guild_id is None

    @property
    def coached(self) -> bool:
        return self.private and not self.alone

    @property
    def first_try(self) -> bool:
        return self.daily is not None and self.daily.first

    def seat_of(self, user_id: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def pseudonym(self, user_id: int) -> str:
        """Recognises a user at this table alone, without storing their id."""
        return blake2b(f"{self.id}:{user_id}".encode(), digest_size=8).hexdigest()

    def keeps_out(self, user_id: int) -> bool:
        return user_id in self.removed or self.pseudonym(user_id) in self.shut_out

    def seat_known_to(self, user_id: int) -> int | None:
        """The seat that the user once had, and whose secrets they have seen."""
        had = (gone.seat for gone in self.departures if gone.person.id == user_id)
        return next(had, self.seats_known.get(self.pseudonym(user_id)))

    def let_in(self, user_id: int) -> None:
        """Invite a user, even one who was removed."""
        self.removed = [each for each in self.removed if each != user_id]
        self.shut_out = [each for each in self.shut_out if each != self.pseudonym(user_id)]
        if user_id not in self.invited:
            self.invited.append(user_id)

    def named_users(self) -> set[int]:
        """Everybody whose id is in this record. A new field that holds one is added here and to `erasing.erase`."""
        named = {self.host_id, *self.invited, *self.removed, *(gone.person.id for gone in self.departures)}
        named.update(past.user_id for past in self.past_names)
        for seat in self.seats:
            named.update((seat.user_id, seat.offer.user_id if seat.offer else None))
        for notice in self.notices:
            named.update((notice.sender, *notice.mentions))
        return {each for each in named if each is not None}

    def people(self) -> list[int]:
        """The users who have a seat and have not resigned."""
        return [seat.user_id for seat in self.seats if seat.user_id is not None and not seat.resigned]

    def present(self) -> list[int]:
        """The seats that people play themselves."""
        return [index for index, seat in enumerate(self.seats) if seat.in_person]


class Kind(StrEnum):
    MOVE = "move"
    """Its text is the move's key, which nobody is shown until the game is exported."""
    EVENT = "event"
    NOTE = "note"
    """About the table and not the game, so it outlasts undo and rewind."""


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    number: int
    kind: Kind
    turn: int
    text: str
    actor: int | None = None
    audience: tuple[int, ...] | None = None
    marks: tuple[str, ...] = ()
    brief: str = ""
    by: int | None = None
    weight: int = 1
    """These three are the event's, for the recap."""
    stage: str = ""
    """An event's `State.stage`, where that is more than its turn."""

    @property
    def heading(self) -> str:
        return self.stage or f"Turn {self.turn}"

    def visible_to(self, seat: int | None) -> bool:
        """Turn 0 is the lobby, whose notices are no part of the game."""
        return self.kind is not Kind.MOVE and self.turn > 0 and (self.audience is None or seat in self.audience)


class Checkpoint(msgspec.Struct, frozen=True):
    turn: int
    logged: int
    reveals: int
    state: bytes


class Placing(msgspec.Struct, frozen=True):
    """One person's result."""

    person: Person | None
    """None for somebody who erased their data."""
    rank: int
    score: int
    substitute: bool
    left: bool
    """They were not playing at the end."""
