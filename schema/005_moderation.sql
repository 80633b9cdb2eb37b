-- A banned player's bests and ratings stay where they are, unseen, so that lifting the ban restores them.
CREATE TABLE bans (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;

-- A run that the operator took off the boards stays `ranked`, so it still uses up a daily try.
ALTER TABLE runs ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE blocked_words (
    pattern TEXT PRIMARY KEY,  -- a name key without its spaces and punctuation
    words   TEXT NOT NULL      -- as the operator typed them
) STRICT, WITHOUT ROWID;

-- The operator's latest commands, from which a running server learns what to look at again.
CREATE TABLE orders (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL  -- a public id; empty if only a leaderboard changed
) STRICT;
