-- A seat's review of a finished game.
CREATE TABLE reviews (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (table_id, seat)
);

-- The components that a server used before its present ones. A null `box` stands for the standard ones.
CREATE TABLE earlier_boxes (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    box TEXT,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

-- An uploaded set that awaits a moderator's confirmation. `at` is a Unix time.
CREATE TABLE pending_boxes (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    box TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
CREATE INDEX pending_boxes_by_user ON pending_boxes (user_id);
