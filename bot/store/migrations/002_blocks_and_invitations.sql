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
