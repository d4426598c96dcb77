"""What each player has open on their panel. It is no part of the game, and is not saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.tables.snapshot import Snapshot


@dataclass(frozen=True)
class OpenPanel:
    page: int = 0
    """Of the choices."""


class OpenPanels:
    """The panels of one table. Each goes back to the default when its player comes to their next decision."""

    def __init__(self, latest: Callable[[], Snapshot]) -> None:
        self._latest = latest
        self._by_user: dict[int, tuple[int, OpenPanel]] = {}

    def of(self, user_id: int) -> OpenPanel:
        serial, panel = self._by_user.get(user_id, (0, OpenPanel()))
        return panel if serial == self._decision_serial(user_id) else OpenPanel()

    def turn_page(self, user_id: int, page: int) -> None:
        self._by_user[user_id] = self._decision_serial(user_id), replace(self.of(user_id), page=page)

    def _decision_serial(self, user_id: int) -> int:
        snapshot = self._latest()
        index = snapshot.table.seat_of(user_id)
        return snapshot.loaded.serials[index] if snapshot.loaded and index is not None else 0
