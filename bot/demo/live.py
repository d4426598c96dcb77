"""Makes simcord's preview live. Left alone, its clock stands still and it shows only what a click caused.

This package reaches into simcord's internals, which is why its version is pinned.
"""

import asyncio
import time
from collections.abc import Iterator, Mapping
from typing import Any

from cachetools import FIFOCache
from simcord import Env
from simcord.preview import Preview

from bot.demo.places import Places

TICK = 0.2
_LONGEST_TICK = 2.0
"""A longer gap means that the machine was asleep, which should cost no game time."""
_REMEMBERED_PAGES = 200
_LETTERS_A_SECOND = 10


class LivePreview:
    def __init__(self, env: Env, preview: Preview) -> None:
        self._env, self._preview = env, preview
        self._lock = asyncio.Lock()
        """simcord refuses an operation that overlaps another, so ticks and clicks queue here."""
        self._controls: FIFOCache[tuple[str, int], dict[str, str]] = FIFOCache(_REMEMBERED_PAGES)
        """For each recent revision of each page, the custom id in each control's place."""
        self._read_by: dict[int, float] = {}
        self._places = Places(preview)
        self._act, self._publish = preview._action, preview._publish
        vars(preview).update(_action=self._act_under_lock, _publish=self._publish_and_remember)

    async def run(self) -> None:
        """Keep the bot's clock in step with the real one, until the session is ended from the page."""
        real, shown = time.perf_counter(), self._messages()
        due = self._env.backend.clock.elapsed
        while True:
            await asyncio.sleep(TICK)
            async with self._lock:
                if self._preview._closed:
                    return
                now = time.perf_counter()
                due, real = due + min(now - real, _LONGEST_TICK), now
                # The bot's short timers move simcord's clock by themselves.
                await self._env.advance_time(max(0.0, due - self._env.backend.clock.elapsed))
                self._dismiss_short_answers()
                if shown != (shown := self._messages()):
                    await self._preview.refresh()
                    self._drop_history()

    def _stored(self) -> list[Any]:
        return [message for messages in self._env.backend.messages.values() for message in messages.values()]

    def _messages(self) -> str:
        return repr([(each.id, each.content, each.components, each.attachments) for each in self._stored()])

    def _dismiss_short_answers(self) -> None:
        """Short private answers would push the panel off the screen, so they go once they have been read."""
        backend = self._env.backend
        for message in self._stored():
            if message.is_ephemeral and message.content and not (message.components or message.attachments):
                reading_time = 4 + len(message.content) / _LETTERS_A_SECOND
                if backend.clock.elapsed > self._read_by.setdefault(message.id, backend.clock.elapsed + reading_time):
                    del backend.messages[message.channel_id][message.id], self._read_by[message.id]

    def _drop_history(self) -> None:
        """simcord keeps every request and upload for tests to look at, which an evening's play cannot afford."""
        backend = self._env.backend
        backend.transcript.clear()
        backend.http_requests.clear()
        uploads = backend.cdn._blobs
        shown = {attachment["url"] for message in self._stored() for attachment in message.attachments}
        for url in list(uploads)[:-20]:
            if url not in shown and "/attachments/" in url:
                del uploads[url]

    def _publish_and_remember(self, page: Any, **options: Any) -> None:
        if page.window_end_id == page.target_id:
            page.window_end_id = None
        page.target_id = None  # simcord would scroll to the top of this message. Discord opens at the newest line.
        self._preview._advance_presentation_time()
        self._publish(page, **options)
        page.snapshot["place"] = self._places.describe(page)
        self._controls[page.id, page.revision] = dict(_controls(page.snapshot["messages"]))

    async def _act_under_lock(self, context_id: str | None, body: Any) -> dict[str, Any]:
        async with self._lock:
            if not isinstance(body, dict):
                return await self._act(context_id, body)
            page = self._preview._get_page(context_id)
            body = self._brought_up_to_date(page, body)
            if body.get("kind") == "viewer":
                body["viewer_id"] = self._places.move(page, body.get("viewer_id"))
            with self._places.bound_to(page.viewer, page.channel_id):
                return await self._act(context_id, body)

    def _brought_up_to_date(self, page: Any, action: dict[str, Any]) -> dict[str, Any]:
        """simcord drops a click made on any but the newest page. We follow its control to where it is now."""
        current = action | {"published_revision": page.revision}
        if action.get("kind") not in ("click", "select"):
            return current
        place, revision = str(action.get("control_key")), action.get("published_revision")
        clicked = self._controls.get((page.id, revision), {}).get(place) if isinstance(revision, int) else None
        message = place.partition("component")[0]
        for place_now, custom_id in _controls(page.snapshot["messages"]):
            if custom_id == clicked and place_now.startswith(message):
                return current | {"control_key": place_now}
        return action


def _controls(shown: Any) -> Iterator[tuple[str, str]]:
    if isinstance(shown, Mapping) and "control_key" in shown and "custom_id" in shown:
        yield shown["control_key"], shown["custom_id"]
    elif isinstance(shown, Mapping | list):
        for part in shown.values() if isinstance(shown, Mapping) else shown:
            yield from _controls(part)
