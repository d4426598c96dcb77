"""Reads the bot's database from outside, to compare what is saved with what the players were shown."""

import asyncio
import re
import time
import zlib
from functools import cached_property

import msgspec

from bot.store.packs import unpack_log, unpack_states
from bot.store.records import Entry, Kind, Status, Table
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import RECENT, Snapshot
from bot.ui.card import file_name
from bot.ui.cards.panel import panel_card
from bot.ui.cards.table import table_card
from bot.ui.controls.moves import question_path
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter
from engines import GAMES
from tests.standin.world import walk

_SIGNS = re.compile(r"<t:\d+:\w>|<:\w+:\d+>|.\ufe0f?\u20e3|[^!-~]")
_RECAP_LINE = re.compile(r"^-# \S*?Player\d+: (.+)$", re.MULTILINE)


def words(text):
    """Without countdowns, emoji and spaces, which may differ while the game is the same."""
    return _SIGNS.sub("", text)


def recap(message):
    """What a table message says that the people did."""
    lines = _RECAP_LINE.findall(message.text)
    return [words(re.sub(r" ×\d+$", "", brief)) for line in lines for brief in line.split(" · ")]


def _text_of(card):
    return "".join(each.get("content", "") for each in walk(card.view().to_components()))


def _pictures_of(card):
    return [file_name(picture) for picture in card.pictures]


def offers(message):
    """The moves on a panel, each as (table, seat, scope, key)."""
    for control in message.controls("move:"):
        yield from moves_of(control["custom_id"], [each["value"] for each in control.get("options", ())])


def moves_of(custom_id, values):
    _, table, seat, _, rest = custom_id.rstrip().split(":", 4)
    for value in values if rest.startswith(("menu:", "set:")) else [rest]:
        scope, _, key = value.partition(":")
        if scope != "page" and question_path(key) is None:
            yield int(table), int(seat), int(scope), key


class Save:
    """One table, as it is committed now. `query` runs SQL and returns the rows."""

    def __init__(self, query, table_id):
        self._query, self.id = query, table_id
        rows = query("SELECT record, state, states FROM tables LEFT JOIN packs ON table_id = id WHERE id = ?", table_id)
        assert rows, f"Table {table_id} was shown, but is not saved"
        [(record, saved, packed)] = rows
        saved = unpack_states(packed).last if packed else saved
        self.table = msgspec.json.decode(record, type=Table)
        self.game = GAMES[self.table.game]
        self.state = saved and self.game.load(saved, self.game.components)

    @cached_property
    def log(self):
        rows = self._query(
            "SELECT entry FROM log WHERE table_id = ? AND number <= ? ORDER BY number", self.id, self.table.logged
        )
        if not rows and (packed := self._query("SELECT log FROM packs WHERE table_id = ?", self.id)):
            return list(unpack_log(packed[0][0]))
        return [msgspec.json.decode(entry, type=Entry) for (entry,) in rows]

    @property
    def moves(self):
        return [entry for entry in self.log if entry.kind is Kind.MOVE]

    @cached_property
    def snapshot(self):
        return Snapshot(self.table, self.state, [each for each in self.log if each.kind is not Kind.MOVE][-RECENT:])

    @cached_property
    def formatter(self):
        return Formatter(self.snapshot, ServiceClock(time.time, asyncio.sleep, None))

    @property
    def public_words(self):
        public = (entry for entry in self.log if entry.visible_to(None))
        return words(self.formatter.say(" ".join(f"{entry.brief} {entry.text}" for entry in public)))

    def opening(self):
        if rows := self._query("SELECT state FROM checkpoints WHERE table_id = ? ORDER BY turn LIMIT 1", self.id):
            return self.game.load(zlib.decompress(rows[0][0]), self.game.components)
        [(packed,)] = self._query("SELECT states FROM packs WHERE table_id = ?", self.id)
        return self.game.load(unpack_states(packed).checkpoints[0].state, self.game.components)

    def outdated(self, party):
        """What is wrong with the party's messages, or None if they all show this save."""
        if self.table.status is Status.FINISHED:
            return "the table message does not show the end" if party.table == self.id else None
        wording, state = self.game.wording, self.state
        # By design, spectators see an action only once it is complete.
        if not state.mid_action():
            card = table_card(self.snapshot, self.formatter, pictures=True)
            if words(party.message.text) != words(_text_of(card)):
                return f"the table message says {party.message.text!r}, not {_text_of(card)!r}"
            if party.message.pictures != _pictures_of(card):
                return "the table message has an old picture"
        for user in party.users:
            seat, panel = self.table.seat_of(user.id), party.panel(user)
            decision = wording.decision(state, seat)
            moves = [choice.move for choice in _all_choices(decision) if choice.move] if decision else []
            expected = {(self.id, seat, state.scope(seat, move), move.key()) for move in moves}
            offered = set(offers(panel)) if panel else set()
            if panel is None or not offered <= expected or (expected and not panel.controls("move:")):
                return f"seat {seat}'s panel has old choices"
            # Which narrower question or tab is open is not saved.
            if not (state.mid_action() or panel.controls("wider:") or user in party.browsing):
                card = panel_card(self.snapshot, self.formatter, user.id, OpenPanel(), pictures=True)
                if panel.pictures != _pictures_of(card):
                    return f"seat {seat}'s panel has an old picture"
        return None


def _all_choices(question):
    yield from question.choices()
    for narrower in question.narrower():
        yield from _all_choices(narrower)


def outdated(query, party):
    """Like `Save.outdated`, for whichever game the party's channel holds now."""
    [(table_id,)] = query("SELECT max(id) FROM tables WHERE channel_id = ? AND guild_id = ?", *_place(party))
    if table_id is None:
        return None
    save = Save(query, table_id)
    if save.state is None:
        lobby = party.message
        shown = lobby and lobby.button("Start") and all(seat.name in lobby.text for seat in save.table.seats)
        return None if shown else f"Table {table_id}: the lobby is old"
    problem = save.outdated(party) if party.message else "there is no table message"
    return problem and f"Table {table_id} ({party.game}): {problem}"


def _place(party):
    return party.channel.id, party.channel.guild.id
