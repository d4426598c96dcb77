"""Players' plans and queued turns. Both are secrets of one player, and go when that player's seat does."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.records import Table

_PLAYING = (
    "SELECT user_id FROM players JOIN tables ON id = table_id "
    "WHERE id = ?1 AND seated AND status NOT IN ('finished', 'ended')"
)


class Shown(msgspec.Struct, frozen=True, omit_defaults=True):
    """A move, and all that its player was told it costs and gives."""

    key: str
    route: tuple[str, ...]
    """The labels of the choices that lead to it. The last is its own."""
    detail: str = ""
    warning: str = ""
    question: str = ""
    """Only out of turn, where it says what a bid or a discard is for."""
    results: tuple[str, ...] = ()
    """Its events, up to the first that reveals something."""
    reveals: bool = False

    @property
    def name(self) -> str:
        """A bare number means something only beside its picture, so its detail stands in."""
        *outer, label = self.route
        return " › ".join((*outer, self.detail.partition(" · ")[0] if label.isdigit() and self.detail else label))


class PlanStep(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    turn: int
    shown: Shown | None = None
    """None for a rival's step that the plan took by itself."""
    occasion: str = ""
    """Why the seat was asked, if it was not just its turn."""
    declines: bool = False
    told: tuple[str, ...] = ()
    """Its events, as the planning player sees them."""
    marks: tuple[str, ...] = ()
    reveals: bool = False
    guess: bool = False
    """It could have come out otherwise."""


class Frame(msgspec.Struct, frozen=True):
    """What one click did, and the save of the position after it."""

    steps: tuple[PlanStep, ...]
    state: str


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    seat: int
    start: str
    """The save of the resampled position."""
    frames: tuple[Frame, ...]
    """The first holds the rivals' passes before the first decision."""
    rivals_pass: bool = True
    serial: int = 1
    """Rises with each change of the line, which ends older controls."""
    path: tuple[int, ...] = ()
    page: int = 0
    tab: int | None = None
    part: int = 0
    """These four say what is open, as on a panel."""

    @property
    def steps(self) -> list[PlanStep]:
        return [step for frame in self.frames for step in frame.steps]


class Fate(StrEnum):
    WAITING = "waiting"
    PLAYED = "played"
    REWOUND = "rewound"
    HANDED_OVER = "handed over"
    NOT_ASKED = "not asked"
    ILLEGAL = "illegal"
    DIFFERENT = "different"
    INTERRUPTED = "interrupted"


class QueuedTurn(msgspec.Struct, frozen=True, omit_defaults=True):
    user_id: int
    steps: tuple[Shown, ...]
    occasion: str = ""
    offered: bool = False
    """It waits for the player's click when its time comes."""
    fate: Fate = Fate.WAITING
    failed: int = 0
    """The step that no longer held."""
    was: str = ""
    now: str = ""
    """What that step was shown to do, and what it would do now or why it cannot be played."""


class PlanStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, table_id: int, user_id: int) -> Plan | None:
        """One that cannot be read counts as none, since no game depends on it."""
        data = await self._db.value("SELECT record FROM plans WHERE table_id = ? AND user_id = ?", table_id, user_id)
        try:
            return msgspec.json.decode(zlib.decompress(data), type=Plan) if data else None
        except (zlib.error, msgspec.DecodeError):
            return None

    async def save(self, table_id: int, user_id: int, plan: Plan, *, after: int | None) -> bool:
        """False if the stored plan's serial is no longer `after`, or the user no longer plays there."""
        async with self._db.transaction() as db:
            cursor = await db.execute(
                f"INSERT INTO plans SELECT ?1, ?2, ?3, ?4 WHERE ?2 IN ({_PLAYING}) "
                "ON CONFLICT DO UPDATE SET serial = ?3, record = ?4 WHERE ?5 IS NULL OR serial = ?5",
                (table_id, user_id, plan.serial, zlib.compress(msgspec.json.encode(plan), 1), after),
            )
            return cursor.rowcount > 0


async def read_queued(database: Database, table: Table) -> dict[int, QueuedTurn]:
    """By seat. One that cannot be read is left out, so its player is asked as usual."""
    queued = {}
    for (data,) in await database.rows("SELECT record FROM queued_turns WHERE table_id = ?", table.id):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            turn = msgspec.json.decode(data, type=QueuedTurn)
            if (seat := table.seat_of(turn.user_id)) is not None:
                queued[seat] = turn
    return queued


async def write_queued(db: aiosqlite.Connection, table_id: int, turns: Iterable[QueuedTurn]) -> None:
    await db.execute("DELETE FROM queued_turns WHERE table_id = ?", (table_id,))
    rows = [(table_id, turn.user_id, msgspec.json.encode(turn)) for turn in turns]
    await db.executemany("INSERT INTO queued_turns VALUES (?, ?, ?)", rows)


async def drop_unseated(db: aiosqlite.Connection, table_id: int) -> None:
    for name in ("plans", "queued_turns"):
        await db.execute(f"DELETE FROM {name} WHERE table_id = ?1 AND user_id NOT IN ({_PLAYING})", (table_id,))
