-- The run that a player has put aside in each game. Writes may be retried in any order, so the highest version
-- stands, and a run that has been taken up again leaves its row with no snapshot.
CREATE TABLE paused_runs (
    id       INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game     TEXT    NOT NULL,
    version  INTEGER NOT NULL,
    at_ms    INTEGER NOT NULL,
    snapshot TEXT,  -- JSON
    UNIQUE (player, game)
) STRICT;
