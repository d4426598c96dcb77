"""How a table says no."""

from bot.store.records import Table
from bot.store.tables import Listing
from bot.tables.reasons import AnyReason, GameNotInstalled, Reason, SaveDamaged


class Refused(Exception):
    """Nothing changed."""

    def __init__(self, reason: AnyReason) -> None:
        super().__init__(reason)
        self.reason = reason


class Stale(Refused):
    """The control was drawn for an earlier position."""

    def __init__(self) -> None:
        super().__init__(Reason.STALE)


class Damaged(Refused):
    def __init__(self, table: Table | Listing) -> None:
        super().__init__(SaveDamaged(table.id, closed=table.status.over, private=table.guild_id is None))


class NotInstalled(Refused):
    def __init__(self, table: Table) -> None:
        super().__init__(GameNotInstalled(table.id, table.game, closed=table.status.over, private=table.private))
