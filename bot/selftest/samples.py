"""Real panels of games that exist only here, and their comparison with what Discord made of them."""

import asyncio
import time
from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import Any

import discord

from bot.selftest.remedies import REPORT_IT, Failed
from bot.store.records import Seat, Status, Table
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, file_name
from bot.ui.cards.panel import panel_card
from bot.ui.delivery.pictures import missing_pictures
from bot.ui.emojis.symbols import bare
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter
from engines import GAMES

_NO_TABLE = 0
"""Stored tables count from 1, so a click on a sample can reach no game."""
_COMPARED = "type", "content", "custom_id", "label", "value", "description", "placeholder", "disabled"


def sample_panel(game: str, guild_id: int, channel_id: int, remark: str, seed: int = 1, tab: int | None = None) -> Card:
    """The first player's, at the start."""
    state = GAMES[game].start(GAMES[game].players[0], seed)
    seats = [Seat(f"Player {index + 1}", index + 1) for index in range(state.player_count)]
    first = next(iter(state.waiting_for()), 0)
    seats[first].remark = f"Self-test, not a game: {remark}"
    table = Table(
        id=_NO_TABLE,
        game=game,
        guild_id=guild_id,
        channel_id=channel_id,
        host_id=None,
        seats=seats,
        step=1,
        status=Status.PLAYING,
    )
    snapshot = Snapshot(table, state, [])
    formatter = Formatter(snapshot, ServiceClock(time.time, asyncio.sleep, None))
    return panel_card(snapshot, formatter, first + 1, OpenPanel(tab=tab), pictures=True)


def picture_names(card: Card) -> list[str]:
    return [file_name(picture) for picture in card.pictures]


def require_same(card: Card, message: discord.Message) -> None:
    if missing_pictures(card, message):
        raise Failed(f"read back, the message lacks its picture.\nPlayers can use the text version. {REPORT_IT}")
    sent = card.view().to_components()  # type: ignore[no-untyped-call]
    held = [each.to_dict() for each in message.components]
    for ours, theirs in zip_longest(_facts(sent), _facts(held), fillvalue="nothing"):
        if ours != theirs:
            raise Failed(f"read back, the message has {theirs:.200} in place of {ours:.200}.\n{REPORT_IT}")


def _facts(parts: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """All that a player sees or clicks, without the ids and defaults that Discord adds."""
    for part in parts:
        yield from (f"{key} {str(part[key]).strip()!r}" for key in _COMPARED if part.get(key))
        if emoji := part.get("emoji"):
            yield f"emoji {emoji.get('id') or bare(emoji['name'])}"
        yield from _facts(part.get("components") or part.get("options") or part.get("items") or ())
