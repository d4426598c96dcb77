"""Why a table says no: a plain `Reason`, or a struct with the facts. `bot.ui.wording.refusals` has the words."""

from enum import Enum, auto

from msgspec import Struct

from bot.store.records import Status


class Reason(Enum):
    # Finding a table, and its status
    NO_SUCH_TABLE = auto()
    NEVER_STARTED = auto()
    NOT_STARTED_YET = auto()
    ALREADY_STARTED = auto()
    ALREADY_RUNNING = auto()
    TABLE_CLOSED = auto()
    ALREADY_CLOSED = auto()
    ONLY_MODERATOR_RESUMES = auto()
    CLOSED_TABLE_CANNOT_MOVE = auto()
    ALREADY_IN_CHANNEL = auto()
    NO_READABLE_TURN = auto()
    NO_WIN_TO_TAKE = auto()

    # The lobby
    BARRED = auto()
    BLOCKED = auto()
    LOBBY_CLOSED = auto()
    ALREADY_JOINED = auto()
    REMOVED_FROM_LOBBY = auto()
    LOBBY_BY_INVITATION = auto()
    NO_SEAT_TO_LEAVE = auto()
    SEAT_ALREADY_EMPTY = auto()
    ALREADY_INVITED = auto()
    TURN_LIMIT_NOT_OFFERED = auto()
    TERMS_CHANGED_AGAIN = auto()
    TERMS_FIXED = auto()
    SEATS_FIXED = auto()
    SEATS_NOT_OFFERED = auto()
    START_TIME_NOT_OFFERED = auto()
    NO_READY_CHECK = auto()
    NOT_IN_READY_CHECK = auto()

    # The queue
    ALREADY_QUEUED = auto()
    NOT_QUEUED = auto()
    NO_GAME_FITS = auto()
    OWN_FRIEND = auto()
    NO_QUEUE_INVITATION = auto()
    NO_QUEUE_OFFER = auto()

    # The daily games
    NO_DAILY_DEAL = auto()
    NOT_IN_FIRST_TRY = auto()

    # Reviews
    REVIEW_ONLY_WHEN_FINISHED = auto()
    NO_EXPERT = auto()
    ANOTHER_REVIEW = auto()
    NO_SAVES_TO_REVIEW = auto()

    # Seats
    NOT_SEATED = auto()
    SEAT_PASSED_ON = auto()
    RESIGNED = auto()
    ALREADY_HANDED_OVER = auto()
    ALREADY_IN_PERSON = auto()
    NO_OPEN_SEAT = auto()
    REMOVED_FROM_TABLE = auto()
    SEAT_BY_INVITATION = auto()
    SEAT_KEPT_FOR_ANOTHER = auto()
    SECOND_SEAT = auto()
    KNOWS_OTHER_SECRETS = auto()
    PLAYER_NOT_SEATED = auto()
    SUBSTITUTE_ALREADY_SEATED = auto()
    NOBODY_AWAITED = auto()
    CANNOT_BE_WARNED = auto()
    ALREADY_ON_HOLIDAY = auto()
    NO_QUEUED_TURN_ON_HOLIDAY = auto()

    # Moves
    STALE = auto()
    OTHER_PLAYERS_PANEL = auto()
    COMPUTER_HAS_SEAT = auto()
    NOTHING_TO_UNDO = auto()
    TOO_LATE_TO_UNDO = auto()
    POWER_NOT_HELD = auto()

    # Votes
    NO_VOTES_IN_MODERATORS_PAUSE = auto()
    PROPOSER_NOT_IN_PERSON = auto()
    VOTE_OVER = auto()
    VOTE_ON_OWN_SEAT = auto()
    VOTER_NOT_IN_PERSON = auto()
    PACE_NOT_OFFERED = auto()
    GRACE_NOT_OVER = auto()
    HOLIDAYS_NOT_OFFERED = auto()


class TooManyTablesForPlayer(Struct, frozen=True):
    most: int


class TooManyTablesOnServer(Struct, frozen=True):
    most: int


class TooManyPrivateGames(Struct, frozen=True):
    most: int


class NoRoomForTables(Struct, frozen=True):
    needed: int
    room: int
    most: int


class ChannelNotAllowed(Struct, frozen=True):
    allowed: tuple[int, ...]


class GameNotAllowed(Struct, frozen=True):
    allowed_titles: tuple[str, ...]


class NotTheHost(Struct, frozen=True):
    host_seat: int


class TableFull(Struct, frozen=True):
    title: str
    most: int


class TooFewPlayers(Struct, frozen=True):
    title: str
    missing: int


class TooManyInvited(Struct, frozen=True):
    most: int


class LiveOnly(Struct, frozen=True):
    title: str


class NotRunning(Struct, frozen=True):
    status: Status
    why: str
    by_moderator: bool


class AlreadyStopped(Struct, frozen=True):
    status: Status


class AgainstTheRules(Struct, frozen=True):
    text: str
    """In the game's own words."""


class OtherVoteOpen(Struct, frozen=True):
    question: str


class ProposedTooSoon(Struct, frozen=True):
    seconds: int


class TermsNotAccepted(Struct, frozen=True):
    seats: tuple[int, ...]


class NoteTooLong(Struct, frozen=True):
    length: int
    most: int


class TooFewHolidays(Struct, frozen=True):
    days_left: int


class NoSuchTurn(Struct, frozen=True):
    turn: int
    latest: int


class TurnDamaged(Struct, frozen=True):
    turn: int


class SaveDamaged(Struct, frozen=True):
    table_id: int
    closed: bool
    private: bool


class GameNotInstalled(Struct, frozen=True):
    table_id: int
    game: str
    closed: bool
    private: bool


AnyReason = (
    Reason
    | TooManyTablesForPlayer
    | TooManyTablesOnServer
    | TooManyPrivateGames
    | NoRoomForTables
    | ChannelNotAllowed
    | GameNotAllowed
    | NotTheHost
    | TableFull
    | TooFewPlayers
    | TooManyInvited
    | LiveOnly
    | NotRunning
    | AlreadyStopped
    | AgainstTheRules
    | OtherVoteOpen
    | ProposedTooSoon
    | TermsNotAccepted
    | NoteTooLong
    | TooFewHolidays
    | NoSuchTurn
    | TurnDamaged
    | SaveDamaged
    | GameNotInstalled
)
