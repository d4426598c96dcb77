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
