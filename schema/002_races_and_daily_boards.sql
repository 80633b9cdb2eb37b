-- The house bots' runs are kept under one player for each strength. No token or name can match theirs.
ALTER TABLE players ADD COLUMN house INTEGER NOT NULL DEFAULT 0;  -- 1 to 3 from weakest; 0 for the rest
INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms, house) VALUES
    ('house-simple', x'01', 'Pebble Bot', 'pebble bot' || char(9), 1, 0, 1),
    ('house-medium', x'02', 'Quartz Bot', 'quartz bot' || char(9), 1, 0, 2),
    ('house-strong', x'03', 'Diamond Bot', 'diamond bot' || char(9), 1, 0, 3);

ALTER TABLE runs ADD COLUMN race TEXT NOT NULL DEFAULT '';    -- a race's public id
ALTER TABLE runs ADD COLUMN day INTEGER NOT NULL DEFAULT 0;   -- whose daily board it was played on

-- A ranked daily run is what uses up the day's try, so one that a crash has lost gives the try back.
CREATE INDEX daily_tries ON runs (player, day) WHERE day != 0 AND ranked;

CREATE TABLE daily_seeds (
    game TEXT    NOT NULL,
    day  INTEGER NOT NULL,  -- since 1970
    seed TEXT    NOT NULL,
    PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE races (
    id          INTEGER PRIMARY KEY,
    public_id   TEXT    NOT NULL UNIQUE,
    game        TEXT    NOT NULL,
    mode        TEXT    NOT NULL,
    rated       INTEGER NOT NULL,
    day         INTEGER NOT NULL,  -- on which it began
    ended_at_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE places (
    race          INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    position      INTEGER NOT NULL,  -- in the standings, from 0
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    place         INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    run           TEXT    NOT NULL,  -- its public id
    rating_before INTEGER,
    rating_after  INTEGER,
    PRIMARY KEY (race, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX places_by_player ON places (player, race);

-- Glicko-2. `shown` is the rating rounded, by which the ladder ranks.
CREATE TABLE ratings (
    player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game          TEXT    NOT NULL,
    bots          INTEGER NOT NULL,
    shown         INTEGER NOT NULL,
    rating        REAL    NOT NULL,
    deviation     REAL    NOT NULL,
    volatility    REAL    NOT NULL,
    races         INTEGER NOT NULL,
    updated_at_ms INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX ladder ON ratings (game, bots, shown DESC, player);
