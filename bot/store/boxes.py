"""A server's own components: its present set, the one before, and the files that await a moderator's word."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from bot.store.database import Database
from bot.store.guilds import note_guild
from engines.workbook import Fault

UPLOAD_KEPT = 7 * 86400
STANDARD = ""
"""In place of a digest."""


class StoredBox(NamedTuple):
    digest: str = STANDARD
    data: bytes | None = None
    """None for the standard components, which are the game's own and may change with a release."""


class Report(msgspec.Struct, frozen=True, omit_defaults=True):
    """What reading a file found. The fields are those of `engines.workbook.Reading`."""

    faults: tuple[Fault, ...] = ()
    more_faults: int = 0
    """Those that there was no room for."""
    kept: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True)
class Upload:
    base: str
    """The digest of the set that the file was laid over."""
    box: bytes | None
    """The result, which has passed its trial games. If there are faults it lacks their rows, or there is none."""
    report: Report


class BoxStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def present(self, guild_id: int, game: str) -> StoredBox:
        rows = await self._db.rows(
            "SELECT digest, data FROM guild_boxes JOIN boxes ON digest = box WHERE guild_id = ? AND game = ?",
            guild_id,
            game,
        )
        return StoredBox(*rows[0]) if rows else StoredBox()

    async def earlier(self, guild_id: int, game: str) -> StoredBox | None:
        rows = await self._db.rows(
            "SELECT coalesce(digest, ''), data FROM earlier_boxes LEFT JOIN boxes ON digest = box"
            " WHERE guild_id = ? AND game = ?",
            guild_id,
            game,
        )
        return StoredBox(*rows[0]) if rows else None

    async def replace(self, guild_id: int, game: str, box: StoredBox, expected: str = STANDARD) -> bool:
        """Changes nothing, and says so, unless the present set has the expected digest."""
        place = guild_id, game
        async with self._db.transaction() as db:
            if (await self.present(*place)).digest != expected:
                return False
            await note_guild(db, guild_id)
            await db.execute("INSERT OR REPLACE INTO earlier_boxes VALUES (?, ?, ?)", (*place, expected or None))
            await db.execute("DELETE FROM guild_boxes WHERE guild_id = ? AND game = ?", place)
            if box.data is not None:
                await db.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", box)
                await db.execute("INSERT INTO guild_boxes VALUES (?, ?, ?)", (*place, box.digest))
        return True

    async def upload(self, guild_id: int, game: str, user_id: int) -> Upload | None:
        rows = await self._db.rows(
            "SELECT base, box, report FROM pending_boxes WHERE guild_id = ? AND game = ? AND user_id = ?",
            guild_id,
            game,
            user_id,
        )
        return next((Upload(base, box, msgspec.json.decode(report, type=Report)) for base, box, report in rows), None)

    async def hold(self, guild_id: int, game: str, user_id: int, upload: Upload, at: float) -> None:
        """It takes the place of this moderator's last upload, and of nobody else's."""
        async with self._db.transaction() as db:
            await note_guild(db, guild_id)
            await db.execute(
                "INSERT OR REPLACE INTO pending_boxes VALUES (?, ?, ?, ?, ?, ?, ?)",
                (guild_id, game, user_id, at, upload.base, upload.box, msgspec.json.encode(upload.report)),
            )

    async def drop(self, guild_id: int, game: str, user_id: int) -> None:
        await self._db.write(
            "DELETE FROM pending_boxes WHERE guild_id = ? AND game = ? AND user_id = ?", guild_id, game, user_id
        )

    async def purge(self, now: float) -> None:
        """Delete old uploads, and the sets that nothing uses."""
        async with self._db.transaction() as db:
            await db.execute("DELETE FROM pending_boxes WHERE at <= ?", (now - UPLOAD_KEPT,))
            await db.execute(
                "DELETE FROM boxes WHERE NOT EXISTS (SELECT 1 FROM tables WHERE box = digest) AND digest NOT IN "
                "(SELECT box FROM guild_boxes UNION SELECT box FROM earlier_boxes WHERE box IS NOT NULL)"
            )
