"""Each user's own settings."""

from typing import Any

import msgspec

from bot.store.database import Database
from bot.store.messages import OF_USER
from bot.store.queue import forget_seeker
from bot.store.records import Person

_REMEMBERED = 5000
_KNOWN = "SELECT 1 FROM players WHERE user_id = ?1 UNION ALL SELECT 1 FROM letters WHERE user_id = ?1"


class Holiday(msgspec.Struct, frozen=True):
    """In Unix times."""

    start: int
    end: int


class User(msgspec.Struct, frozen=True, omit_defaults=True):
    dms: bool = True
    pings: bool = True
    reminders: bool = True
    text_only: bool = False
    quiet_from: int | None = None
    """An hour of the day in `timezone`."""
    quiet_until: int = 8
    timezone: str = "UTC"
    snoozed_until: float = 0.0
    """Unix time."""
    holidays: tuple[Holiday, ...] = ()
    dm_channel_id: int | None = None
    dms_closed_at: float | None = None
    """Unix time at which Discord last refused a DM."""


class UserStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._known: dict[int, User] = {}
        self._erasures = 0

    async def get(self, user_id: int) -> User:
        if (user := self._known.get(user_id)) is None:
            erasures = self._erasures
            data = await self._db.value("SELECT record FROM users WHERE id = ?", user_id)
            if erasures != self._erasures:
                return await self.get(user_id)  # What was read may have been erased since.
            if len(self._known) >= _REMEMBERED:
                del self._known[next(iter(self._known))]
            user = self._known.setdefault(user_id, msgspec.json.decode(data or b"{}", type=User))
        return user

    async def update(self, user_id: int, **changes: Any) -> User:
        async with self._db.transaction() as db:
            user = msgspec.structs.replace(await self.get(user_id), **changes)
            await db.execute("INSERT OR REPLACE INTO users VALUES (?, ?)", (user_id, msgspec.json.encode(user)))
        self._known[user_id] = user
        return user

    async def note(self, user_id: int, **changes: Any) -> None:
        """As `update`, for what the bot finds out by itself. It brings back nobody who was erased meanwhile."""
        async with self._db.transaction() as db:
            if not await self._db.value(_KNOWN, user_id):
                return
            user = msgspec.structs.replace(await self.get(user_id), **changes)
            await db.execute("INSERT OR REPLACE INTO users VALUES (?, ?)", (user_id, msgspec.json.encode(user)))
        self._known[user_id] = user

    async def rename(self, guild_id: int, person: Person) -> None:
        """On the server's leaderboards."""
        outdated, values = "guild_id = ?1 AND user_id = ?2 AND name != ?3", (guild_id, person.id, person.name)
        if await self._db.value(f"SELECT 1 FROM ratings WHERE {outdated}", *values):
            await self._db.write(f"UPDATE ratings SET name = ?3 WHERE {outdated}", *values)

    async def erase(self, user_id: int) -> None:
        """All but what the tables' records hold. Others' blocks and what moderators did about the user stay."""
        async with self._db.transaction() as db:
            await db.execute("DELETE FROM users WHERE id = ?", (user_id,))
            for name in ("results", "ratings", "bests", "daily_results", "daily_members", "blocks", "opening_people"):
                await db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
            for name in ("plans", "queued_turns", "pending_boxes"):
                await db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
            await forget_seeker(db, user_id)
            await db.execute(f"DELETE FROM messages WHERE {OF_USER}", (user_id,))
            await db.execute("DELETE FROM invitations WHERE recipient = ?", (user_id,))
            await db.execute("UPDATE invitations SET sender = NULL WHERE sender = ?", (user_id,))
            await db.execute("UPDATE audit SET user_id = NULL WHERE user_id = ?", (user_id,))
        self._known.pop(user_id, None)
        self._erasures += 1
        await self._db.wipe_journal()
