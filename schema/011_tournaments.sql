-- Writes may be retried in any order, so the highest `version` stands. A time or a level of 0 is none.
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id    TEXT    NOT NULL UNIQUE,
    code         TEXT    NOT NULL UNIQUE,
    format       TEXT    NOT NULL,  -- rounds or arena
    is_public    INTEGER NOT NULL,  -- whether it is the server's own arena
    club         TEXT    NOT NULL,  -- a club's public id, or empty
    version      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    game         TEXT    NOT NULL,
    mode         TEXT    NOT NULL,
    level        INTEGER NOT NULL,
    rounds       INTEGER NOT NULL,
    minutes      INTEGER NOT NULL,
    is_auto      INTEGER NOT NULL,
    is_locked    INTEGER NOT NULL,
    phase        TEXT    NOT NULL,  -- waiting, playing or finished
    starts_at_ms INTEGER NOT NULL,
    ends_at_ms   INTEGER NOT NULL,
    active_at_ms INTEGER NOT NULL,
    total        INTEGER NOT NULL DEFAULT 0  -- how many were in its table, once it is finished
) STRICT;

CREATE INDEX unfinished_tournaments ON tournaments (id) WHERE phase != 'finished';
CREATE INDEX tournaments_by_club ON tournaments (club, id) WHERE club != '';
CREATE INDEX finished_tournaments_by_club ON tournaments (club, game, ends_at_ms)
WHERE club != '' AND phase = 'finished';

-- `listed_ms` is when the tournament finished, and later than any time until then. It orders a player's list.
CREATE TABLE tournament_hosts (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    position   INTEGER NOT NULL,  -- the lowest is the host, and the rest are co-hosts
    listed_ms  INTEGER NOT NULL,
    PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX tournament_hosts_by_player ON tournament_hosts (player, listed_ms);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    state      INTEGER NOT NULL,  -- 0 in and 1 withdrawn are in the table; 2 removed; 3 deleted
    arrival    INTEGER NOT NULL,
    alias      TEXT    NOT NULL,  -- their name here, or empty if it is the player's own
    is_renamed INTEGER NOT NULL,  -- by a host
    listed_ms  INTEGER NOT NULL,
    points     INTEGER NOT NULL DEFAULT 0,  -- these three add up their rows of `entrant_games`
    games      INTEGER NOT NULL DEFAULT 0,
    wins       INTEGER NOT NULL DEFAULT 0,
    rank       INTEGER NOT NULL DEFAULT 0,  -- these two, once it is finished
    on_podium  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_player ON entrants (player, listed_ms);
CREATE INDEX aliases_by_player ON entrants (player) WHERE alias != '';
CREATE INDEX podiums ON entrants (player, listed_ms) WHERE on_podium = 1;

CREATE TABLE tournament_rounds (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    players    INTEGER NOT NULL,
    seed       TEXT    NOT NULL,
    PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE entrant_games (
    tournament INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    number     INTEGER NOT NULL,  -- the round; in an arena, the tournament's version
    place      INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    streak     INTEGER NOT NULL,  -- after it
    is_win     INTEGER NOT NULL,
    forfeit    INTEGER NOT NULL,
    run        TEXT    NOT NULL,  -- its public id, or empty
    PRIMARY KEY (tournament, player, number),
    FOREIGN KEY (tournament, player) REFERENCES entrants ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
