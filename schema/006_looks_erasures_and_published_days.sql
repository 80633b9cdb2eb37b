-- How each name looks, so that a look-alike is found by an index. Players may share a look: those who had
-- their names before the two counted as alike keep them. The server fills this in.
CREATE TABLE name_looks (
    look   INTEGER NOT NULL,  -- a hash
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (look, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX name_looks_by_player ON name_looks (player);

CREATE TRIGGER name_looks_go_with_their_name AFTER UPDATE OF name ON players BEGIN
    DELETE FROM name_looks WHERE player = old.id;
END;

-- The ICU that worked out the looks, the name keys and the blocked patterns. A server with another, or one
-- that finds no row here, works them all out again as it starts.
CREATE TABLE name_rules (
    version TEXT NOT NULL
) STRICT;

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

-- A seed that has been given out is never ranked again, even if the date is set back to its day.
ALTER TABLE daily_seeds ADD COLUMN published INTEGER NOT NULL DEFAULT 0;
UPDATE daily_seeds SET published = 1 WHERE day < unixepoch() / 86400;
