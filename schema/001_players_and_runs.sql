-- Times are milliseconds since 1970, UTC. A `public_id` is what the protocol shows; an `id` never leaves here.

CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id     TEXT    NOT NULL UNIQUE,
    token_hash    BLOB    NOT NULL UNIQUE,  -- SHA-256
    name          TEXT    NOT NULL,
    name_key      TEXT    NOT NULL UNIQUE,  -- case-folded and normalised
    bot           INTEGER NOT NULL,
    created_at_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE runs (
    id          INTEGER PRIMARY KEY,
    public_id   TEXT    NOT NULL UNIQUE,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game        TEXT    NOT NULL,
    mode        TEXT    NOT NULL,
    level       INTEGER NOT NULL,  -- the campaign's, or 0
    ranked      INTEGER NOT NULL,
    bots        INTEGER NOT NULL,  -- whether it belongs on the bots' leaderboard
    score       INTEGER NOT NULL,
    reason      TEXT    NOT NULL,
    ended_at_ms INTEGER NOT NULL,
    replay      TEXT    NOT NULL   -- JSON, without the player's name, which can change
) STRICT;

CREATE INDEX runs_by_player ON runs (player);

-- A mode gets new boards when its rules change, and the earlier ones are kept.
CREATE TABLE boards (
    id     INTEGER PRIMARY KEY,
    game   TEXT    NOT NULL,
    mode   TEXT    NOT NULL,
    level  INTEGER NOT NULL,
    rules  TEXT    NOT NULL,  -- JSON: [rules version, rules]
    bots   INTEGER NOT NULL,
    period TEXT    NOT NULL,  -- all, week or day
    number INTEGER NOT NULL,  -- which week or day since 1970; 0 for all
    UNIQUE (game, mode, level, rules, bots, period, number)
) STRICT;

-- Each player's best ranked run on a board. Score and time repeat the run's, so that a board loads in one scan.
CREATE TABLE bests (
    board  INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    player INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    run    INTEGER NOT NULL,
    PRIMARY KEY (board, player)
) STRICT, WITHOUT ROWID;
