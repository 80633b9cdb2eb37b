ALTER TABLE players ADD COLUMN role INTEGER NOT NULL DEFAULT 0;  -- 1 for a moderator, 2 for an admin
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX staff ON players (role) WHERE role != 0;

ALTER TABLE bans ADD COLUMN reason TEXT NOT NULL DEFAULT '';
ALTER TABLE bans ADD COLUMN at_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bans ADD COLUMN until_ms INTEGER NOT NULL DEFAULT 0;  -- 0 if it has no end
CREATE INDEX latest_bans ON bans (at_ms);
CREATE INDEX ending_bans ON bans (until_ms) WHERE until_ms != 0;

-- The latest few of each player.
CREATE TABLE past_names (
    id       INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    until_ms INTEGER NOT NULL,
    imposed  INTEGER NOT NULL  -- a moderator took it away
) STRICT;
CREATE INDEX past_names_of_player ON past_names (player, id);

-- The audit log. It has players' public ids, since it outlasts them.
CREATE TABLE deeds (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    at_ms   INTEGER NOT NULL,
    actor   TEXT    NOT NULL,  -- empty for the shell
    action  TEXT    NOT NULL,
    player  TEXT    NOT NULL,  -- these three may be empty
    subject TEXT    NOT NULL,
    detail  TEXT    NOT NULL   -- emptied when the player is erased
) STRICT;
CREATE INDEX deeds_on_player ON deeds (player, id);

-- The latest announcements, which a running server looks for. A standing one stays until the next.
CREATE TABLE notices (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    text     TEXT NOT NULL,  -- empty takes the standing one down
    standing INTEGER NOT NULL
) STRICT;

-- The latest backup: no row, or one.
CREATE TABLE last_backup (
    at_ms INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT;
