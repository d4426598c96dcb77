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

-- A moderator's last upload: the digest of the set that it was laid over, the set that came of it, and what reading it
-- found. `at` is a Unix time.
CREATE TABLE pending_boxes (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    base TEXT NOT NULL,
    box BLOB,
    report BLOB NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
CREATE INDEX pending_boxes_by_user ON pending_boxes (user_id);

-- A closed table's log, and its checkpoints with its last state, each compressed with xz. They take the place of its
-- rows in `log` and `checkpoints`, and of `tables.state`. `packed` is set for a damaged table too, which keeps those.
CREATE TABLE packs (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    log BLOB NOT NULL,
    states BLOB NOT NULL
);
ALTER TABLE tables ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_to_pack ON tables (id) WHERE status IN ('finished', 'ended') AND NOT packed;

-- With these, no query reads more as games, queues and events pile up.
CREATE INDEX tables_by_game ON tables (game);
CREATE INDEX tables_by_box ON tables (box);
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX tables_not_running ON tables (status, wake_at) WHERE status = 'lobby' OR status = 'paused';
CREATE INDEX tables_with_holiday ON tables (wake_at) WHERE instr(CAST(record AS TEXT), '"away":{');
CREATE INDEX tables_to_clear ON tables (id)
WHERE guild_id IS NULL AND (status != 'finished' OR instr(CAST(record AS TEXT), '"daily":{'));
CREATE INDEX messages_by_user ON messages (substr(place, instr(place, ':') + 1)) WHERE instr(place, ':');
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, mu - 3 * sigma DESC);
CREATE INDEX audit_by_user ON audit (user_id);
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_recipient ON invitations (recipient);
CREATE INDEX openings_by_guild ON openings (guild_id);
CREATE INDEX openings_by_thread ON openings (thread_id);
CREATE INDEX events_to_take_up ON events (id) WHERE open OR shown < version;
CREATE INDEX queue_by_user ON queue (user_id);
CREATE INDEX queue_by_friend ON queue (friend_id) WHERE friend_id IS NOT NULL;
CREATE INDEX alerts_by_user ON alerts (user_id);
CREATE INDEX new_tables_due ON new_tables (due) WHERE due IS NOT NULL;
CREATE INDEX new_tables_posted ON new_tables (table_id) WHERE post_id IS NOT NULL;
CREATE INDEX letters_by_user ON letters (user_id, guild_id);
CREATE INDEX letters_by_sender ON letters (sender) WHERE sender IS NOT NULL;
CREATE INDEX plans_by_user ON plans (user_id);
CREATE INDEX queued_turns_by_user ON queued_turns (user_id);
CREATE INDEX daily_members_by_user ON daily_members (user_id);
