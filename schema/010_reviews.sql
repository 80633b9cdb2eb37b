-- How many runs each player has finished. It does not fall when old practice runs are removed.
CREATE TABLE played (
    player INTEGER PRIMARY KEY,
    runs   INTEGER NOT NULL
) STRICT;

INSERT INTO played SELECT player, count(*) FROM runs WHERE player IN (SELECT id FROM players) GROUP BY player;

CREATE TRIGGER count_run AFTER INSERT ON runs BEGIN
    INSERT INTO played VALUES (new.player, 1) ON CONFLICT (player) DO UPDATE SET runs = runs + 1;
END;

CREATE TRIGGER count_goes_with_its_player AFTER DELETE ON players BEGIN
    DELETE FROM played WHERE player = old.id;
END;

-- Runs that wait for a review, which are taken by lane and then by age. Lane 0 is for the top of a people's
-- board, 1 for those that an address has been charged for, and 2 for the rest.
CREATE TABLE unreviewed (
    run  INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    lane INTEGER NOT NULL
) STRICT;

CREATE INDEX unreviewed_in_order ON unreviewed (lane, run);

INSERT OR IGNORE INTO unreviewed
SELECT run, 0 FROM (SELECT run, row_number() OVER (PARTITION BY board ORDER BY score DESC, run) AS place
                    FROM bests JOIN boards ON id = board WHERE NOT bots AND last_day >= unixepoch() / 86400)
WHERE place <= 100 AND run IN (SELECT id FROM runs);

INSERT OR IGNORE INTO unreviewed
SELECT runs.id, 2 FROM runs JOIN players ON players.id = player
WHERE NOT bot AND runs.id > (SELECT max(id) FROM runs) - 10000;

-- The figures of each reviewed run that had enough moves to tell by.
CREATE TABLE reviews (
    run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    accuracy INTEGER,           -- 0 to 100; null in a game that has none
    think_ms INTEGER NOT NULL,  -- the median
    spread   INTEGER            -- of its times, as a percentage of their median
) STRICT;

CREATE INDEX reviews_by_player ON reviews (player, accuracy IS NULL, run);

-- The list of suspects, as the runs that speak against each.
CREATE TABLE suspicions (
    run          INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    ground       TEXT    NOT NULL,  -- accuracy, timing or newcomers
    player       INTEGER NOT NULL,
    rival_age_ms INTEGER,           -- for newcomers: how long the loser had been a player; null if erased
    wins         INTEGER,           -- for newcomers: how many of the player's latest wins were looked at
    PRIMARY KEY (run, ground)
) STRICT, WITHOUT ROWID;

CREATE INDEX suspicions_by_player ON suspicions (player, ground, run);
