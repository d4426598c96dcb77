"""Holds the database to what the players saw and did: nothing shown is unsaved or lost, and nothing counts twice."""

import shutil
import sqlite3
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from tests.standin.saves import Save, moves_of, offers, recap


class Ledger:
    def __init__(self, discord, bot):
        self.violations = []
        self.messages_checked = 0
        self._bot = bot
        self._clicks = defaultdict(Counter)
        """By table, how often each (seat, scope, key) was clicked."""
        self._seen = {}
        """By table, the log as it stood when a message was last shown."""
        discord.watchers.append(self._shown)
        discord.listeners.append(self._clicked)

    def check_nothing_lost(self):
        """Works on a copy, so that recovering from a crash is left to the bot."""
        with tempfile.TemporaryDirectory() as folder:
            for file in self._bot.folder.glob(f"{self._bot.database.name}*"):
                if not file.name.endswith("-shm"):
                    shutil.copy(file, folder)
            with closing(sqlite3.connect(Path(folder, self._bot.database.name))) as copy:
                assert copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]
                for table_id, seen in self._seen.items():
                    save = Save(lambda sql, *values: copy.execute(sql, values).fetchall(), table_id)
                    assert save.log[: len(seen)] == seen, f"Table {table_id} has lost moves that were shown"
        assert not self.violations, self.violations

    def audit(self):
        """Once the bot has stopped. Returns how many moves of people it traced to their clicks."""
        self.check_nothing_lost()
        traced = 0
        for (table_id,) in self._bot.query("SELECT id FROM tables WHERE state IS NOT NULL"):
            save = Save(self._bot.query, table_id)
            save.state.check()
            assert [entry.number for entry in save.log] == list(range(1, save.table.logged + 1))
            clicks = self._clicks[table_id]
            played = _in_real_time(save) if save.game.realtime else _replayed(save)
            unasked = played - clicks
            assert not unasked, f"Table {table_id} played these more often than they were clicked: {unasked}"
            traced += played.total()
        return traced

    def _clicked(self, interaction):
        if interaction.data.get("custom_id", "").startswith("move:"):
            for table_id, *move in moves_of(interaction.data["custom_id"], interaction.data.get("values")):
                self._clicks[table_id][tuple(move)] += 1

    def _shown(self, message):
        """Runs before the bot's request is answered, so the database must hold by now whatever the message tells."""
        if not (more := message.controls("more:")):
            return
        self.messages_checked += 1
        try:
            save = Save(self._bot.query, int(more[0]["custom_id"].split(":")[1]))
            self._seen[save.id] = save.log
            for _, seat, scope, _ in offers(message):
                assert scope <= save.state.serials[seat], f"Table {save.id} showed a decision before it was saved"
            if message.channel.guild and not message.viewer and (shown := recap(message)):
                saved = save.public_words
                assert all(each in saved for each in shown), f"Table {save.id} showed unsaved events: {shown}"
        except Exception as error:
            self.violations.append(repr(error))


def _replayed(save):
    """The people's moves, from a replay of the log that must end in the saved state."""
    state, played = save.opening(), Counter()
    for entry in save.moves:
        seat, move = entry.actor, save.game.parse_move(entry.text)
        # A window's deadline plays for a person, and setting a draft's field twice is harmless.
        if save.table.seats[seat].in_person and not move.draft:
            timed_out = (window := state.window(seat)) and window.default in (None, move)
            played[seat, state.scope(seat, move), entry.text] += not timed_out
        state.apply(seat, move)
    assert save.game.save(state) == save.game.save(save.state), f"Table {save.id}'s log and state disagree"
    return played


def _in_real_time(save):
    """The log holds no times to replay by, but a lasting move's scope is always 0, so it can be counted."""
    moves = ((entry, save.game.parse_move(entry.text)) for entry in save.moves)
    people = (entry for entry, move in moves if move.lasting and not move.draft)
    return Counter((entry.actor, 0, entry.text) for entry in people if save.table.seats[entry.actor].in_person)
