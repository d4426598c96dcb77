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
