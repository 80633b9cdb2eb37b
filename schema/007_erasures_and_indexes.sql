-- Players who are gone from `players`, while their other rows, or copies in the write-ahead log, may remain.
-- Player 0 stands for whatever earlier versions left in the file's unused bytes.
CREATE TABLE erasures (
    player INTEGER PRIMARY KEY
) STRICT;

INSERT INTO erasures SELECT 0 FROM sqlite_sequence WHERE name = 'players' AND seq > 3;

-- The row of a player whose bests or ratings the command deleted.
ALTER TABLE orders ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

-- When the board closes, in days since 1970, so that a player's current bests are found without their old ones.
ALTER TABLE bests ADD COLUMN last_day INTEGER NOT NULL DEFAULT 8388607;  -- never, for all time

UPDATE bests SET last_day = (SELECT iif(period = 'week', 7 * number + 3, number) FROM boards WHERE id = board)
WHERE board IN (SELECT id FROM boards WHERE period != 'all');

CREATE INDEX bests_by_player ON bests (player, last_day);

-- An index of the rated places by game, which `places` has no column for.
CREATE TABLE rated_places (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT    NOT NULL,
    race   INTEGER NOT NULL,
    PRIMARY KEY (player, game, race)
) STRICT, WITHOUT ROWID;

INSERT OR IGNORE INTO rated_places SELECT player, game, race FROM places JOIN races ON id = race WHERE rated;

CREATE TRIGGER index_rated_place AFTER INSERT ON places WHEN new.rating_after IS NOT NULL BEGIN
    INSERT OR IGNORE INTO rated_places SELECT new.player, game, id FROM races WHERE id = new.race;
END;
