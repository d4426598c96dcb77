"""Searches a game's rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from bot.store.store import Store
from engines.core import AnyGame, Box, Topic

_LEAST_SCORE = 60


@lru_cache(maxsize=16)
def topics_of(game: AnyGame, box: Box[Any]) -> Sequence[Topic]:
    return game.wording.topics(box)


async def server_box(store: Store, game: AnyGame, guild_id: int | None) -> Box[Any]:
    own = await store.guilds.box(guild_id, game.key) if guild_id else None
    box: Box[Any] = game.box_type.restore(own) if own else game.components
    return box


def matching(topics: Sequence[Topic], query: str) -> list[int]:
    """The topics' numbers, best first. It forgives typing errors, and looks into the texts last."""
    words = default_process(query)
    if not words:
        return list(range(len(topics)))

    def likeness(topic: Topic) -> float:
        if query == topic.key:
            return 200
        title = default_process(topic.title)
        named = max(fuzz.WRatio(words, default_process(name)) for name in (topic.key, *topic.keywords))
        mentioned = _LEAST_SCORE + 5 if words in default_process(topic.text) else 0
        return max(fuzz.WRatio(words, title), named - 2, mentioned) + fuzz.ratio(words, title) / 20

    scores = [likeness(topic) for topic in topics]
    return sorted((at for at, score in enumerate(scores) if score >= _LEAST_SCORE), key=lambda at: -scores[at])
