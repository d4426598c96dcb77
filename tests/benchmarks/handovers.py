"""Times what the next player feels: from the click that hands a turn over, until their panel and the table show it."""

import math
import re
import sqlite3
import time
from dataclasses import dataclass

_AWAITED = r"Waiting for \*\*[^*]*"


@dataclass
class Handover:
    user: object
    clicked_at: float
    old_moves: list
    panel_at: float = math.inf
    table_at: float = math.inf


def _moves(party, user):
    return (panel := party.panel(user)) and [each["custom_id"] for each in panel.controls("move:")]


class _Watch:
    """One party. The database says who is awaited, and a message is only ever sent after its move was saved."""

    def __init__(self, party, connection):
        self.party, self._connection = party, connection
        self.table, self.awaited = party.table, self._awaited(party.table)
        self.clicks, self.moves, self.open = [], {}, []

    def _awaited(self, table):
        rows = self._connection.execute("SELECT user_id FROM players WHERE table_id = ? AND awaited", (table,))
        return {user_id for (user_id,) in rows}

    def clicked(self, click):
        if not self.clicks:
            self.moves = {user: _moves(self.party, user) for user in self.party.users if user.id not in self.awaited}
        self.clicks.append(click)

    def shown(self, message):
        """Returns the handovers that began."""
        party, now, begun = self.party, time.monotonic(), []
        if message.channel is party.channel and party.table != self.table:
            for each in self.open:  # The game is over.
                each.panel_at, each.table_at = min(each.panel_at, now), min(each.table_at, now)
            self.table, self.awaited, self.clicks = party.table, self._awaited(party.table), []
        if self.clicks:
            before, self.awaited = self.awaited, self._awaited(self.table)
            newly = (user for user in party.users if user.id in self.awaited - before)
            begun = [Handover(user, self.clicks[0].sent_at, self.moves.get(user)) for user in newly]
            self.open += begun
            self.clicks = [click for click in self.clicks if click.redrawn_at is None]
        for index, each in enumerate(self.open):
            if message.channel is each.user.dm and _moves(party, each.user) not in (None, [], each.old_moves):
                each.panel_at = min(each.panel_at, now)
            elif message.channel is party.channel and re.search(rf"{_AWAITED}{each.user.name}\b", message.text):
                for earlier in self.open[: index + 1]:  # A later turn on the message makes up for one skipped.
                    earlier.table_at = min(earlier.table_at, now)
        self.open = [each for each in self.open if math.inf in (each.panel_at, each.table_at)]
        return begun


class Handovers:
    def __init__(self, discord, database, parties):
        self.all, self._discord = [], discord
        self._connection = sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=30)
        self._watches = {}
        for party in parties:
            watch = _Watch(party, self._connection)
            self._watches |= dict.fromkeys((party.channel, *map(discord.dm_of, party.users)), watch)

    def __enter__(self):
        self._discord.listeners.append(self._clicked)
        self._discord.watchers.append(self._shown)
        return self

    def __exit__(self, *error):
        self._discord.listeners.remove(self._clicked)
        self._discord.watchers.remove(self._shown)
        self._connection.close()

    @property
    def settled(self):
        return not any(watch.open or watch.clicks for watch in self._watches.values())

    def _clicked(self, click):
        if click.data.get("custom_id", "").startswith("move:") and (watch := self._watches.get(click.channel)):
            watch.clicked(click)

    def _shown(self, message):
        if watch := self._watches.get(message.channel):
            self.all += watch.shown(message)
