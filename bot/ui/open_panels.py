"""What each player has open on their panel. It is no part of the game, and is not saved."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tables.snapshot import Snapshot


@dataclass(frozen=True)
class OpenPanel:
    path: tuple[int, ...] = ()
    """To the narrower question that is open, as `Decision.at` takes it."""
    page: int = 0
    """Of the choices."""
    tab: int | None = None
    """None is the one that the painter opens."""
    part: int = 0


class OpenPanels:
    """The panels of one table. Each goes back to the default when its player comes to their next decision."""

    def __init__(self, latest: Callable[[], Snapshot]) -> None:
        self._latest = latest
        self._by_user: dict[int, tuple[object, OpenPanel]] = {}

    def of(self, user_id: int) -> OpenPanel:
        step, panel = self._by_user.get(user_id, (None, OpenPanel()))
        return panel if step == self._step(user_id) else OpenPanel()

    def change(self, user_id: int, to: Callable[[OpenPanel], OpenPanel]) -> None:
        self._by_user[user_id] = self._step(user_id), to(self.of(user_id))

    def _step(self, user_id: int) -> object:
        snapshot = self._latest()
        seat, state = snapshot.table.seat_of(user_id), snapshot.loaded
        if state is None or seat is None:
            return None
        return snapshot.table.epoch, state.serials[seat], seat in state.waiting_for()
