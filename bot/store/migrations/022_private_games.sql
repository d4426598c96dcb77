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
