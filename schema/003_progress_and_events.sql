-- The campaign levels that a player has won. Level 0 means that they have finished or skipped the tutorial.
CREATE TABLE progress (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT    NOT NULL,
    level  INTEGER NOT NULL,
    stars  INTEGER NOT NULL,
    best   INTEGER NOT NULL,
    PRIMARY KEY (player, game, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name        TEXT    NOT NULL,
    game        TEXT    NOT NULL,
    mode        TEXT    NOT NULL,
    level       INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    at_ms       INTEGER NOT NULL,
    run         TEXT    NOT NULL,  -- its public id
    ranked      INTEGER NOT NULL,
    description TEXT,
    reason      TEXT,
    stars       INTEGER NOT NULL
) STRICT;

CREATE INDEX events_by_player ON events (player);
