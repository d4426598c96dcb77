"""Rows as they pile up on a busy server, written straight into a database of the present format."""

import sqlite3
from contextlib import closing

GUILD, GAME = 1, "nehemiah"

_PILE = """
INSERT OR IGNORE INTO guilds (id) VALUES (1);
INSERT OR IGNORE INTO boxes VALUES ('box', '');

-- A finished game, a finished private one, and one over days on another server.
INSERT INTO tables (id, guild_id, channel_id, game, status, box, packed, record)
SELECT n, 1, n, 'nehemiah', 'finished', 'box', 1, '{}' FROM numbers;
INSERT INTO tables (id, game, status, box, packed, record)
SELECT n + 1e6, 'nucleum', 'finished', 'box', 1, '{}' FROM numbers;
INSERT INTO tables (id, guild_id, channel_id, game, status, wake_at, box, record)
SELECT n + 2e6, 2, n + 2e6, 'nocturion', 'playing', 1e12 + n, 'box', '{}' FROM numbers;
INSERT INTO packs SELECT n, x'00', x'00' FROM numbers;
INSERT INTO reviews SELECT n, 0, '' FROM numbers;
INSERT INTO players SELECT n + k, n, 1, 0 FROM numbers, (SELECT 0 AS k UNION SELECT 1e6 UNION SELECT 2e6);
INSERT INTO log SELECT n + 2e6, 1, 'note', '{}' FROM numbers;
INSERT INTO checkpoints SELECT n + 2e6, 1, 1, 0, '' FROM numbers;
INSERT INTO undo SELECT n + 2e6, 1, '' FROM numbers;
INSERT INTO plans SELECT n + 2e6, n, 1, '' FROM numbers;
INSERT INTO queued_turns SELECT n + 2e6, n, '{}' FROM numbers;
INSERT INTO messages SELECT n, 'dm:' || n, n, n, '', 0 FROM numbers;
INSERT INTO new_tables (table_id) SELECT n FROM numbers;
INSERT INTO results SELECT n, n, 1, 'nehemiah', n, 1, 2, 10, 5 FROM numbers;
INSERT INTO ratings SELECT 1, 'nehemiah', n, 'P' || n, 20 + n % 10, 5, 1 FROM numbers;

INSERT INTO users SELECT n, '{}' FROM numbers;
INSERT INTO blocks SELECT n, n + 1 FROM numbers;
INSERT INTO bests SELECT n, 'nucleum', 2, 'easy', '', 10 FROM numbers;
INSERT INTO audit SELECT n, 1, n, n, 'pause', '' FROM numbers;
INSERT INTO invitations SELECT n, n + 1, 1e12 FROM numbers;
INSERT INTO daily_tries SELECT 1e6, n FROM numbers;
INSERT INTO daily_results SELECT n, n, 'nucleum', 10, 10 FROM numbers;
INSERT INTO daily_members SELECT 2, n FROM numbers;

-- Those who queued once, and those who wait on another server.
INSERT INTO queue SELECT 1, n, '', '{}', 0, NULL, 0, NULL, NULL, 0, 0, NULL FROM numbers;
INSERT INTO queue SELECT 2, n, '', '{}', 0, n, 1e12, n + 1e6, 'Friend', 0, 0, NULL FROM numbers;
INSERT INTO alerts SELECT 2, n, '{}' FROM numbers;
INSERT INTO letters SELECT n, 'alert', 1, n, 1, n, n + 1, '', NULL, 1e12 FROM numbers;

INSERT INTO events (id, guild_id, kind, open, version, shown, message_id, record)
SELECT n, 1, 'league', 0, 1, 1, n, '{}' FROM numbers;
INSERT INTO event_people SELECT n, n FROM numbers;
INSERT INTO openings (id, key, guild_id, plan, thread_id, table_id, heard)
SELECT n, 'old:' || n, 1, '', n, n, 'finished' FROM numbers;
INSERT INTO opening_people SELECT n, n, 0, '', 0 FROM numbers;
"""


def pile_up(database, first, last):
    """One row of each kind for each of these numbers, which is also its user's id."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("INSERT OR IGNORE INTO guilds (id) VALUES (2)")
        db.execute("CREATE TEMP TABLE numbers (n INTEGER)")
        db.executemany("INSERT INTO numbers VALUES (?)", [(n,) for n in range(first, last + 1)])
        db.executescript(f"BEGIN; {_PILE} COMMIT;")
