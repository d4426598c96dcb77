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
