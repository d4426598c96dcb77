"""Lets a page move between the channel, its threads and its viewer's DMs. simcord's preview is bound to one channel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from simcord.preview import Preview

_DM = "dm"
"""The page asks for a place as `PLACE:VIEWER`, where the place is this, a thread's id, or empty for the channel."""


class Places:
    def __init__(self, preview: Preview) -> None:
        self._preview, self._channel = preview, preview.channel
        self._members = {str(member.id): member for member in preview.viewers}
        self._open_page = preview._open_page
        vars(preview).update(_open_page=self._open)

    def move(self, page: Any, asked: object) -> object:
        """Take the page to a viewer and a place, and give the id as simcord knows it."""
        if (found := self._find(asked)) is None:
            return asked
        page.viewer, channel = found
        page.channel_id = channel.id
        return str(page.viewer.id)

    @contextmanager
    def bound_to(self, viewer: Any, channel_id: int) -> Iterator[None]:
        """Meanwhile the preview's own channel and viewers are those of this place."""
        preview = self._preview
        before = preview.channel, preview.viewers
        dms = self._members[str(viewer.id)].user.dm_channel
        in_dms = channel_id == dms.id
        preview.channel = dms if in_dms else self._threads().get(str(channel_id), self._channel)
        preview.viewers = tuple(member.user if in_dms else member for member in self._members.values())
        try:
            yield
        finally:
            preview.channel, preview.viewers = before

    def describe(self, page: Any) -> dict[str, Any]:
        """What the page needs for its switch."""
        dms, threads = self._members[str(page.viewer.id)].user.dm_channel, self._threads()
        return {
            "inDms": page.channel_id == dms.id,
            "newestDm": str(max(self._preview.env.backend.messages.get(dms.id, {}), default="")),
            "thread": str(page.channel_id) if str(page.channel_id) in threads else "",
            "threads": [[key, thread.name] for key, thread in threads.items()],
        }

    def _threads(self) -> dict[str, Any]:
        return {str(thread.id): thread for thread in self._channel.threads}

    def _open(self, viewer_id: object = None, target_id: object = None) -> Any:
        """A viewer whom the browser remembers from an earlier demo is unknown here."""
        viewer, channel = self._find(viewer_id) or (next(iter(self._members.values())), self._channel)
        with self.bound_to(viewer, channel.id):
            return self._open_page(viewer.id, target_id)

    def _find(self, asked: object) -> tuple[Any, Any] | None:
        place, _, viewer_id = str(asked).rpartition(":")
        if (member := self._members.get(viewer_id)) is None:
            return None
        if place == _DM:
            return member.user, member.user.dm_channel
        return member, self._threads().get(place, self._channel)
