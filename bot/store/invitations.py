"""The invitations that pinged somebody in the last day, which their limits count."""

from collections.abc import Iterable
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database

_KEPT = 86400


class Invitation(NamedTuple):
    sender: int | None
    recipient: int
    at: float
    """Unix time."""


async def record_invitations(db: aiosqlite.Connection, invitations: Iterable[Invitation]) -> None:
    await db.executemany("INSERT INTO invitations VALUES (?, ?, ?)", invitations)


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def recent(self, sender: int | None, recipient: int, now: float) -> list[Invitation]:
        """Those from this sender, and those to this recipient."""
        rows = await self._db.rows(
            "SELECT sender, recipient, at FROM invitations WHERE at > ? AND (sender = ? OR recipient = ?)",
            now - _KEPT,
            sender,
            recipient,
        )
        return [Invitation(*row) for row in rows]

    async def purge(self, now: float) -> None:
        await self._db.write("DELETE FROM invitations WHERE at <= ?", now - _KEPT)
