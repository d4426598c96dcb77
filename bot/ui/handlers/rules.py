"""`/rules` and the player aids."""

from typing import Any

from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards.drawing import ALT_LIMIT, new_card, painter_of
from bot.ui.errors import Declined
from bot.ui.layout import MENU_OPTIONS
from bot.ui.lookup import find_game
from bot.ui.router import control, number, picked
from bot.ui.text import clip, small
from bot.ui.topics import matching, server_box, topics_of
from engines.core import AnyGame, Box
from render.kit.picture import Scene


async def _box(call: Call, game: AnyGame, table_id: int) -> Box[Any]:
    """A table's own components, or else this server's."""
    if table_id and (snapshot := await call.table(table_id)).loaded is not None and snapshot.game is game:
        return snapshot.state.box
    return await server_box(call.store, game, call.interaction.guild_id)


async def look_up(call: Call, key: str, query: str) -> None:
    game = find_game(key)
    found = matching(topics_of(game, await _box(call, game, 0)), query)
    if not found:
        raise Declined(f"I found nothing like that in {game.title}. Use `/rules` with no topic to browse them all.")
    await rules(call, key, 0, found[0])


@control("rules", Ack.PRIVATE)
async def rules(call: Call, key: str, table_id: int, at: int) -> None:
    game = find_game(key)
    topics = topics_of(game, await _box(call, game, table_id))
    at = min(max(at, 0), len(topics) - 1)
    topic = topics[at]
    card = new_card(key).text(f"### {topic.title}", small(f"{game.title} · {topic.section}"), topic.text)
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
    picture = painter_of(key).aid(Scene(view, tuple(f"Player {seat + 1}" for seat in range(players))))
    card = new_card(key).text(f"### {game.title}: player aid").picture(picture, clip(picture.alt, ALT_LIMIT))
    await call.show(card.below(button("Rules", "~rules", key, table_id, 0, emoji="📖")))
