"""The rules, the player aids and the help."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from bot.store.store import Store
from bot.tables.errors import Refused
from bot.ui.call import Ack, Call
from bot.ui.card import Card, button, custom_id, option
from bot.ui.cards import parts
from bot.ui.handlers.lobby import find_game
from bot.ui.layout import MENU_OPTIONS
from bot.ui.router import control, number, picked
from bot.ui.text import clip, small
from engines import GAMES
from engines.core import AnyGame, Box, Topic
from render.kit.picture import Scene

_LIKE_ENOUGH = 60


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
        mentioned = _LIKE_ENOUGH + 5 if words in default_process(topic.text) else 0
        return max(fuzz.WRatio(words, title), named - 2, mentioned) + fuzz.ratio(words, title) / 20

    scores = [likeness(topic) for topic in topics]
    return sorted((at for at, score in enumerate(scores) if score >= _LIKE_ENOUGH), key=lambda at: -scores[at])


async def _box(call: Call, game: AnyGame, table_id: int) -> Box[Any]:
    """A table's own components, or else this server's."""
    if table_id and (snapshot := await call.table(table_id)).loaded is not None and snapshot.game is game:
        return snapshot.state.box
    return await server_box(call.store, game, call.interaction.guild_id)


async def look_up(call: Call, key: str, query: str) -> None:
    game = find_game(key)
    found = matching(topics_of(game, await _box(call, game, 0)), query)
    if not found:
        raise Refused(f"I found nothing like that in {game.title}. Use `/rules` with no topic to browse them all.")
    await rules(call, key, 0, found[0])


@control("rules", Ack.PRIVATE)
async def rules(call: Call, key: str, table_id: int, at: int) -> None:
    game = find_game(key)
    topics = topics_of(game, await _box(call, game, table_id))
    at = min(max(at, 0), len(topics) - 1)
    topic = topics[at]
    card = parts.new_card(key).text(f"### {topic.title}", small(f"{game.title} · {topic.section}"), topic.text)
    chapters: list[tuple[str, list[int]]] = []
    for section in dict.fromkeys(each.section for each in topics):
        members = [index for index, each in enumerate(topics) if each.section == section]
        for start in range(0, len(members), MENU_OPTIONS):
            part = f", part {start // MENU_OPTIONS + 1}" if len(members) > MENU_OPTIONS else ""
            chapters.append((section + part, members[start : start + MENU_OPTIONS]))
    near = next(members for _, members in chapters if at in members)
    sections = (option(name, members[0], picked=members is near) for name, members in chapters)
    card.divider().text(small("Browse by section, then by topic:"))
    card.menu("Section", sections, custom_id("~topic", key, table_id, "section"))
    titles = (option(topics[index].title, index, picked=index == at) for index in near)
    card.menu("Topic", titles, custom_id("~topic", key, table_id, "title"))
    onward = button("Next topic", "~rules", key, table_id, at + 1, emoji="▶️", on=at + 1 < len(topics))
    await call.show(card.below(onward, button("Player aid", "aid", key, table_id, emoji="🗺️")))


@control("~topic", Ack.UPDATE)
async def topic(call: Call, key: str, table_id: int, _menu: str) -> None:
    await rules(call, key, table_id, number(picked(call)))


@control("aid", Ack.PRIVATE)
async def aid(call: Call, key: str, table_id: int) -> None:
    game = find_game(key)
    if not await call.wants_pictures():
        await rules(call, key, table_id, 0)
        return
    players = game.players[-1]
    view = game.start(players, 0, components=await _box(call, game, table_id)).view(None)
    picture = parts.painter(key).aid(Scene(view, tuple(f"Player {seat + 1}" for seat in range(players))))
    card = (
        parts.new_card(key).text(f"### {game.title}: player aid").picture(picture, clip(picture.alt, parts.ALT_LIMIT))
    )
    await call.show(card.below(button("Rules", "~rules", key, table_id, 0, emoji="📖")))


async def help_(call: Call) -> None:
    card = Card().text("## Tablekeeper", "Real board games in Discord, with every rule enforced.")
    card.text(
        *(
            f"**{game.title}** · {game.players[0]} to {game.players[-1]} players · {game.length}\n{small(game.tagline)}"
            for game in GAMES.values()
        )
    )
    card.text(
        "`/learn` teaches you a game, in private, against the computer.",
        "`/play` opens a lobby here. Your hand then comes by DM.",
        "`/hand` opens your hand in the channel, and `/board` shows the table.",
        "`/games` lists your tables, and `/rules` looks anything up.",
        "`/settings` has your DMs, pings, quiet hours and the text version.",
        "`/stats`, `/leaderboard` and `/replay` look back. Moderators have `/mod`.",
        small(
            "On your panel, Explain tells you about the step that you are at. More has votes, resigning and the log."
        ),
        small(
            "An unofficial project. Where a rulebook leaves out a card or a number, we use house values, and say so."
        ),
    )
    await call.show(card.below(*(button(game.title, "rules", key, 0, 0, emoji="📖") for key, game in GAMES.items())))
