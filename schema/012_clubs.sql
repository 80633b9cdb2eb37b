CREATE TABLE clubs (
    id            INTEGER PRIMARY KEY,
    public_id     TEXT    NOT NULL UNIQUE,
    code          TEXT    NOT NULL UNIQUE,  -- the invite
    name          TEXT    NOT NULL,
    created_at_ms INTEGER NOT NULL,
    changed_at_ms INTEGER NOT NULL
) STRICT;

-- In order of joining. A banned member stays here, unseen, so that lifting the ban brings them back.
CREATE TABLE club_members (
    id           INTEGER PRIMARY KEY,
    club         INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    role         INTEGER NOT NULL,  -- 1 for a member, 2 for an admin
    joined_at_ms INTEGER NOT NULL,
    UNIQUE (club, player)
) STRICT;

CREATE INDEX club_members_by_player ON club_members (player);

-- Those whom the present invite does not let back in.
CREATE TABLE club_removals (
    club   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (club, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX club_removals_by_player ON club_removals (player);

CREATE TABLE seasons (
    id         INTEGER PRIMARY KEY,
    public_id  TEXT    NOT NULL UNIQUE,
    club       INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    name       TEXT    NOT NULL,  -- empty to go by its dates
    game       TEXT    NOT NULL,
    first_day  INTEGER NOT NULL,  -- since 1970
    last_day   INTEGER NOT NULL,
    drop_days  INTEGER NOT NULL,  -- -1 for a fifth of its days
    has_roster INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX seasons_by_club ON seasons (club, last_day);

-- Who was in the club as a season ended. Its table is worked out from their results whenever it is read.
CREATE TABLE rosters (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (season, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX rosters_by_player ON rosters (player);

-- However a club goes, its tournaments stay, as nobody's.
CREATE TRIGGER tournaments_outlast_their_club AFTER DELETE ON clubs BEGIN
    UPDATE tournaments SET club = '' WHERE club = old.public_id AND club != '';
END;
