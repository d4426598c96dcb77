"""Each user's own settings."""

from typing import Any

import msgspec

from bot.store.database import Database

_REMEMBERED = 5000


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
    dm_channel_id: int | None = None
    dms_closed_at: float | None = None
    """Unix time at which Discord last refused a DM."""


class UserStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._known: dict[int, User] = {}

    async def get(self, user_id: int) -> User:
        if (user := self._known.get(user_id)) is None:
            data = await self._db.value("SELECT record FROM users WHERE id = ?", user_id)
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

    async def erase(self, user_id: int, written_as: str) -> None:
        """All but what the tables' records hold. `written_as` is how the moderation log's texts name the user."""
        async with self._db.transaction() as db:
            await db.execute("DELETE FROM users WHERE id = ?", (user_id,))
            for name in ("results", "ratings", "players"):
                await db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
            await db.execute("DELETE FROM messages WHERE place LIKE '%:' || ?", (user_id,))
            await db.execute("UPDATE audit SET user_id = NULL WHERE user_id = ?", (user_id,))
            await db.execute(
                "UPDATE audit SET action = replace(action, ?1, 'a former player') WHERE instr(action, ?1)",
                (written_as,),
            )
        self._known.pop(user_id, None)
