"""Keeps the application's emojis in step with the painters' symbols. Discord's list is the only record of them."""

import asyncio
import io
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import blake2b

import discord

from bot.ui.delivery.faults import NETWORK_ERRORS, describe
from bot.ui.emojis.swap import GameEmojis
from bot.ui.emojis.symbols import bare, finder_of, symbols_of
from render import PAINTERS
from render.kit.picture import Picture

log = logging.getLogger(__name__)

MOST_EMOJIS = 2000
_OURS = re.compile(r"\w+_tk[0-9a-f]{8}")
_LONGEST_WORD = 21
_BAD_PICTURE = 50035, 50045, 50046, 50138
_SOONEST_CHECK = 60.0
_LATEST_CHECK = 3600.0
"""An emoji that is deleted fails no message that has it only in its text, so the list is read again this often."""


@dataclass(frozen=True)
class _Drawn:
    name: str
    png: bytes


class Emojis:
    def __init__(self, client: discord.Client, before_request: Callable[[], Awaitable[None]]) -> None:
        self._client, self._before_request = client, before_request
        self._drawn: dict[str, dict[str, _Drawn]] = {}
        """By game, and then by bare plain emoji."""
        self._uploaded: dict[str, discord.PartialEmoji] = {}
        self._doubted = False

    def of(self, game: str) -> GameEmojis | None:
        drawn, uploaded = self._drawn.get(game, {}), self._uploaded
        ready = {plain: uploaded[each.name] for plain, each in drawn.items() if each.name in uploaded}
        return GameEmojis(finder_of(game), ready) if ready else None

    def doubt(self) -> None:
        """Discord took a message only with plain emoji, so the list is read again within a minute."""
        self._doubted = True

    async def keep_up(self, sleep: Callable[[float], Awaitable[None]], gap: float) -> None:
        """Runs as long as the bot. `gap` is the seconds before each request."""

        async def pause() -> None:
            if gap:
                await sleep(gap)
            await self._before_request()

        if gap:
            await sleep(gap)
        for game in PAINTERS:
            try:
                self._drawn[game] = await asyncio.to_thread(_draw_all, game)
            except Exception:
                log.exception("The symbols of %s could not be drawn, so plain emoji stand in", game)
        retry = _SOONEST_CHECK
        while True:
            self._doubted = False
            try:
                await self._bring_up_to_date(pause)
                wait, retry = _LATEST_CHECK, _SOONEST_CHECK
            except NETWORK_ERRORS as error:
                log.warning("The emojis could not be uploaded (%s). Plain ones stand in for now.", describe(error))
                wait, retry = retry, min(2 * retry, _LATEST_CHECK)
                if isinstance(error, discord.RateLimited):
                    await sleep(error.retry_after)
            for _ in range(round(wait / _SOONEST_CHECK)):
                await sleep(_SOONEST_CHECK)
                if self._doubted:
                    break

    async def _bring_up_to_date(self, pause: Callable[[], Awaitable[None]]) -> None:
        wanted = {each.name: each for drawn in self._drawn.values() for each in drawn.values()}
        await pause()
        listed = await self._client.fetch_application_emojis()
        self._uploaded = {each.name: _partial(each) for each in listed if each.name in wanted}
        missing = [each for name, each in wanted.items() if name not in self._uploaded]
        # Sent messages still show the outdated ones, so the oldest go only when their room is needed.
        outdated = [each for each in listed if self._is_ours(each) and each.name not in wanted]
        outdated.sort(key=lambda each: each.id)
        for each in outdated[: max(0, len(listed) + len(missing) - MOST_EMOJIS)]:
            await pause()
            await each.delete()
        refused = None
        for symbol in missing:
            await pause()
            try:
                made = await self._client.create_application_emoji(name=symbol.name, image=symbol.png)
                self._uploaded[symbol.name] = _partial(made)
            except discord.HTTPException as error:
                if error.code not in _BAD_PICTURE:
                    raise
                refused = error  # One picture that Discord does not take must not hold up the others.
        if refused is not None:
            raise refused

    def _is_ours(self, emoji: discord.Emoji) -> bool:
        return bool(_OURS.fullmatch(emoji.name)) and emoji.user == self._client.user


def _partial(emoji: discord.Emoji) -> discord.PartialEmoji:
    return discord.PartialEmoji(name=emoji.name, id=emoji.id)


def _draw_all(game: str) -> dict[str, _Drawn]:
    return {bare(symbol.emoji): _draw(symbol.picture) for symbol in symbols_of(game)}


def _draw(picture: Picture) -> _Drawn:
    """The name starts with the word, which a screen reader says, and ends with a digest of the pixels."""
    image = picture.draw()
    image.save(file := io.BytesIO(), "PNG")
    word = "_".join(re.findall("[a-z0-9]+", picture.alt.lower()))[:_LONGEST_WORD] or "symbol"
    return _Drawn(f"{word}_tk{blake2b(image.tobytes(), digest_size=4).hexdigest()}", file.getvalue())
