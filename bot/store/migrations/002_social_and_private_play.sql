CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- The invitations that pinged somebody in the last day. `sender` is null once they have erased their data.
CREATE TABLE invitations (
    sender INTEGER,
    recipient INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX invitations_by_time ON invitations (at);

CREATE INDEX ratings_by_user ON ratings (user_id);

-- A record also names those whom its notices mention, and erasing finds a user's tables through `players`.
INSERT OR IGNORE INTO players
SELECT tables.id, mention.value, 0, 0
FROM tables,
    json_each(CASE WHEN json_valid(CAST(record AS TEXT)) THEN CAST(record AS TEXT) ELSE '{}' END, '$.notices') AS notice,
    json_each(CASE WHEN notice.type = 'object' THEN notice.value ELSE '{}' END, '$.mentions') AS mention
WHERE mention.type = 'integer';

-- The tables that the bot opens by itself, one for each key. `plan` is a Plan as JSON, without its people.
-- `thread_asked` is set before Discord is asked for the thread, and `heard` is the last stage that its owner took in.
CREATE TABLE openings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    plan BLOB NOT NULL,
    thread_asked INTEGER NOT NULL DEFAULT 0,
    thread_id INTEGER,
    table_id INTEGER,
    problem TEXT NOT NULL DEFAULT '',
    failed INTEGER NOT NULL DEFAULT 0,
    heard TEXT NOT NULL DEFAULT 'waiting'
);
CREATE INDEX openings_under_way ON openings (id) WHERE heard NOT IN ('failed', 'finished', 'ended');

CREATE TABLE opening_people (
    opening_id INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    left_out INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (opening_id, user_id)
) WITHOUT ROWID;
CREATE INDEX opening_people_by_user ON opening_people (user_id);

-- `record` is an Event of that `kind` as JSON, and `wake_at` is a Unix time. The columns from `shown` on say what has
-- reached Discord: the version, the last notice, the message, and the scheduled event.
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    kind TEXT NOT NULL,
    open INTEGER NOT NULL,
    wake_at REAL,
    version INTEGER NOT NULL,
    record BLOB NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    told INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER NOT NULL DEFAULT 0,
    edition INTEGER NOT NULL DEFAULT 0,
    scheduled_id INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX events_by_guild ON events (guild_id, open);
CREATE INDEX events_by_alarm ON events (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX events_by_message ON events (message_id);

-- Everyone whom an event's record names.
CREATE TABLE event_people (
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (event_id, user_id)
) WITHOUT ROWID;
CREATE INDEX event_people_by_user ON event_people (user_id);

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

-- A player's private copy of a game. `record` is a Plan as JSON, compressed with zlib.
CREATE TABLE plans (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (table_id, user_id)
);

-- Moves in advance, and what became of them. They stay out of the table's record, so queuing changes no version.
CREATE TABLE queued_turns (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;

-- A user's best score against computers. `options` holds the variants' keys, sorted and joined by commas.
CREATE TABLE bests (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    players INTEGER NOT NULL,
    level TEXT NOT NULL,
    options TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, players, level, options)
) WITHOUT ROWID;

-- The coached games that are stored already get their full time from now.
INSERT INTO meta SELECT 'clearing_from', value FROM meta WHERE key = 'clock';

-- `day` counts UTC days since 1970. `record` is a Deal as JSON.
CREATE TABLE daily_deals (
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (day, game)
);

-- A keyed hash for each first try. It outlasts erasing, which would otherwise give another, and goes with its day.
CREATE TABLE daily_tries (
    day INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

CREATE TABLE daily_results (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    score INTEGER NOT NULL,
    par INTEGER NOT NULL,
    PRIMARY KEY (user_id, day, game)
) WITHOUT ROWID;

-- Who chose to be in a server's daily summary.
CREATE TABLE daily_members (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- The last day that was summed up on each server.
CREATE TABLE daily_summaries (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL
);
