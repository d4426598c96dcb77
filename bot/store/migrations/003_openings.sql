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
