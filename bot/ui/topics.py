"""The pages that `/rules` has for a game: its own topics, and then those about the bot."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from bot.store.store import Store
from bot.ui.topic_search import TopicSearch
from bot.ui.wording.manual import MANUAL
from engines.core import AnyGame, Box, Topic


@lru_cache(maxsize=16)
def topics_of(game: AnyGame, box: Box[Any]) -> Sequence[Topic]:
    """The game's come first, since buttons that were already sent name them by number."""
    return (*game.wording.topics(box), *MANUAL)


async def server_box(store: Store, game: AnyGame, guild_id: int | None) -> Box[Any]:
    own = (await store.boxes.present(guild_id, game.key)).data if guild_id else None
    box: Box[Any] = game.box_type.restore(own) if own else game.components
    return box


def matching(topics: Sequence[Topic], query: str) -> list[int]:
    """The topics' numbers, best first."""
    return _search(tuple(topics)).find(query)


_search = lru_cache(maxsize=16)(TopicSearch)
