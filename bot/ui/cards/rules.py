"""A topic of the rules, and the player aid."""

from collections.abc import Sequence
from typing import Any

from bot.ui.card import Card, Option, button
from bot.ui.cards.drawing import new_card, painter_of
from bot.ui.controls.base import InPlace
from bot.ui.controls.rules import SectionMenu, ShowAid, ShowRules, TopicMenu
from bot.ui.layout import MENU_OPTIONS, batches, nearest_index
from bot.ui.text import clip, small
from engines.core import AnyGame, Box, Topic
from render.kit.picture import ALT_LIMIT, Scene


def rules_card(game: AnyGame, topics: Sequence[Topic], at: int, table_id: int) -> Card:
    at = nearest_index(at, topics)
    topic = topics[at]
    card = new_card(game.key).text(f"### {topic.title}", small(f"{game.title} · {topic.section}"), topic.text)
    chapters = _chapters(topics)
    chapter = next(members for _, members in chapters if at in members)
    sections = (Option(name, members[0], picked=members is chapter) for name, members in chapters)
    card.divider().text(small("Browse by section, then by topic:"))
    card.menu("Section", SectionMenu(game.key, table_id), sections)
    titles = (Option(topics[index].title, index, picked=index == at) for index in chapter)
    card.menu("Topic", TopicMenu(game.key, table_id), titles)
    onward = button("Next topic", InPlace(ShowRules(game.key, table_id, at + 1)), emoji="▶️", on=at + 1 < len(topics))
    return card.below(onward, button("Player aid", ShowAid(game.key, table_id), emoji="🗺️"))


def _chapters(topics: Sequence[Topic]) -> list[tuple[str, tuple[int, ...]]]:
    """Each section's name and its topics' numbers. A section too long for a menu comes in parts."""
    chapters = []
    for section in dict.fromkeys(each.section for each in topics):
        menus = batches([at for at, each in enumerate(topics) if each.section == section], MENU_OPTIONS)
        for number, members in enumerate(menus, 1):
            chapters.append((f"{section}, part {number}" if len(menus) > 1 else section, members))
    return chapters


def aid_card(game: AnyGame, box: Box[Any], table_id: int) -> Card:
    players = game.players[-1]
    view = game.start(players, 0, components=box).view(None)
    picture = painter_of(game.key).aid(Scene(view, tuple(f"Player {seat + 1}" for seat in range(players))))
    card = new_card(game.key).text(f"### {game.title}: player aid").picture(picture, clip(picture.alt, ALT_LIMIT))
    return card.below(button("Rules", InPlace(ShowRules(game.key, table_id)), emoji="📖"))
