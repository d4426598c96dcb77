-- A user's place in a server's queue. With no `since` they are not queued, and the row only keeps their last `wish`.
-- `friend_name` is set once the friend has agreed. All times here are Unix times.
CREATE TABLE queue (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    wish BLOB NOT NULL,
    channel_id INTEGER NOT NULL,
    since REAL,
    until REAL NOT NULL,
    friend_id INTEGER,
    friend_name TEXT,
    offered INTEGER NOT NULL,
    takes_fewer INTEGER NOT NULL,
    computers_since REAL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX queue_waiting ON queue (guild_id, since) WHERE since IS NOT NULL;

-- Who asked to hear of a server's new tables.
CREATE TABLE alerts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- The tables that are yet to be made known, at `due`, and those with a post in the channel for open tables.
CREATE TABLE new_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due REAL,
    post_channel_id INTEGER,
    post_id INTEGER
);

-- Messages of the queue and the alerts that are yet to be sent, at `due`, and those that still count toward a limit.
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    channel_id INTEGER NOT NULL,
    table_id INTEGER,
    sender INTEGER,
    problem TEXT NOT NULL,
    due REAL,
    sent_at REAL
);
CREATE INDEX letters_due ON letters (due) WHERE due IS NOT NULL;
