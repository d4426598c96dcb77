"""`/rules` and the player aids."""

from typing import Any

from bot.store.records import Status
from bot.tables import lobby
from bot.ui.call import Call
from bot.ui.cards.rules import aid_card, rules_card
from bot.ui.controls.rules import NO_TABLE, SectionMenu, ShowAid, ShowRules, TopicMenu
from bot.ui.errors import Declined
from bot.ui.lookup import find_game
from bot.ui.router import handles, picked
from bot.ui.topics import matching, server_box, topics_of
from engines.core import AnyGame, Box


async def _box(call: Call, game: AnyGame, table_id: int) -> Box[Any]:
    """A table's own components, or else this server's."""
    if table_id and (snapshot := await call.table(table_id)).table.game == game.key:
        if snapshot.loaded is not None:
            return snapshot.state.box
        if snapshot.table.status is Status.LOBBY and snapshot.table.components is not None:
            return await lobby.fixed_box(call.store, snapshot)
    return await server_box(call.store, game, call.interaction.guild_id)


async def look_up(call: Call, key: str, query: str) -> None:
    game = find_game(key)
    found = matching(topics_of(game, await _box(call, game, NO_TABLE)), query)
    if not found:
        raise Declined(f"I found nothing like that in {game.title}. Use `/rules` with no topic to browse them all.")
    await rules(call, ShowRules(key, topic=found[0]))


@handles(ShowRules)
async def rules(call: Call, control: ShowRules) -> None:
    game = find_game(control.game)
    topics = topics_of(game, await _box(call, game, control.table))
    await call.show(rules_card(game, topics, control.topic, control.table))


@handles(SectionMenu)
async def pick_section(call: Call, menu: SectionMenu) -> None:
    await rules(call, ShowRules(menu.game, menu.table, picked(call, menu)))


@handles(TopicMenu)
async def pick_topic(call: Call, menu: TopicMenu) -> None:
    await rules(call, ShowRules(menu.game, menu.table, picked(call, menu)))


@handles(ShowAid)
async def aid(call: Call, control: ShowAid) -> None:
    game = find_game(control.game)
    if await call.wants_pictures():
        await call.show(aid_card(game, await _box(call, game, control.table), control.table))
    else:
        await rules(call, ShowRules(control.game, control.table))
