"""Each server's queue for a table. Times are Unix times, since they say when somebody is free to play."""

from typing import Any

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.guilds import note_guild
from bot.store.records import Pace, Person


class Wish(msgspec.Struct, frozen=True, omit_defaults=True):
    games: tuple[str, ...] = ()
    """Empty takes any."""
    pace: Pace = Pace.LIVE
    sizes: tuple[int, ...] = ()
    """Numbers of players. Empty takes any."""
    patience: int = 3600
    """Seconds in the queue."""


class Ticket(msgspec.Struct, frozen=True):
    """The fields are the columns of its row."""

    guild_id: int
    user_id: int
    name: str
    wish: Wish = Wish()
    channel_id: int = 0
    """In whose threads its table may open."""
    since: float | None = None
    """None while it is not in the queue."""
    until: float = 0.0
    friend_id: int | None = None
    friend_name: str | None = None
    """Set once the friend has agreed."""
    offered: bool = False
    """They were asked whether a smaller table or computers would do."""
    takes_fewer: bool = False
    computers_since: float | None = None
    """When they agreed to computers."""

    @property
    def awaits_friend(self) -> bool:
        return self.friend_id is not None and self.friend_name is None

    @property
    def people(self) -> tuple[Person, ...]:
        """Those who have asked for a seat."""
        own = Person(self.user_id, self.name)
        if self.friend_id is None or self.friend_name is None:
            return (own,)
        return own, Person(self.friend_id, self.friend_name)

    def out_of_queue(self) -> "Ticket":
        return Ticket(self.guild_id, self.user_id, self.name, self.wish)


async def save_ticket(db: aiosqlite.Connection, ticket: Ticket) -> None:
    row = [msgspec.json.encode(each) if isinstance(each, Wish) else each for each in msgspec.structs.astuple(ticket)]
    await note_guild(db, ticket.guild_id)
    await db.execute(f"INSERT OR REPLACE INTO queue VALUES ({', '.join('?' * len(row))})", row)


async def forget_seeker(db: aiosqlite.Connection, user_id: int, guild_id: int | None = None) -> None:
    """From the queue, the alerts and their letters, on one server or all. A friend's place in the queue runs out."""
    here, values = "coalesce(guild_id = ?2, 1)", (user_id, guild_id)
    await db.execute(f"DELETE FROM queue WHERE user_id = ?1 AND {here}", values)
    await db.execute(
        "UPDATE queue SET friend_id = NULL, friend_name = NULL, until = coalesce(since, 0) "
        f"WHERE friend_id = ?1 AND {here}",
        values,
    )
    await db.execute(f"DELETE FROM alerts WHERE user_id = ?1 AND {here}", values)
    await db.execute(f"DELETE FROM letters WHERE (user_id = ?1 OR sender = ?1) AND {here}", values)


class QueueStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, guild_id: int, user_id: int) -> Ticket | None:
        return next(iter(await self._where("guild_id = ? AND user_id = ?", guild_id, user_id)), None)

    async def waiting(self, guild_id: int) -> list[Ticket]:
        """Those who came first, first."""
        return await self._where("guild_id = ? AND since IS NOT NULL ORDER BY since, user_id", guild_id)

    async def place_of(self, guild_id: int, user_id: int) -> Ticket | None:
        """The ticket on which the user waits: their own, or a friend's."""
        named = "SELECT ?2 UNION SELECT user_id FROM queue WHERE friend_id = ?2 AND friend_name IS NOT NULL"
        where = f"guild_id = ?1 AND user_id IN ({named}) AND +since IS NOT NULL ORDER BY +since, user_id"
        found = await self._where(where, guild_id, user_id)
        return next((each for each in found if any(person.id == user_id for person in each.people)), None)

    async def servers(self) -> list[int]:
        """Those where somebody waits."""
        return [row[0] for row in await self._db.rows("SELECT DISTINCT guild_id FROM queue WHERE since IS NOT NULL")]

    async def forget(self, user_id: int, guild_id: int | None = None) -> None:
        async with self._db.transaction() as db:
            await forget_seeker(db, user_id, guild_id)

    async def _where(self, condition: str, *values: Any) -> list[Ticket]:
        rows = await self._db.rows(f"SELECT * FROM queue WHERE {condition}", *values)
        fields = (dict(zip(Ticket.__struct_fields__, row, strict=True)) for row in rows)
        return [
            msgspec.convert(each | {"wish": msgspec.json.decode(each["wish"])}, Ticket, strict=False) for each in fields
        ]
