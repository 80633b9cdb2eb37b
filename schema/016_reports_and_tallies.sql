CREATE TABLE reports (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    run      TEXT    NOT NULL,  -- its public id, or empty
    reason   TEXT    NOT NULL,
    at_ms    INTEGER NOT NULL,
    is_open  INTEGER NOT NULL
) STRICT;
CREATE INDEX reports_by_reporter ON reports (reporter, at_ms);
CREATE INDEX reports_on_player ON reports (player, id);
CREATE INDEX open_reports ON reports (id) WHERE is_open = 1;
CREATE INDEX open_reports_on_player ON reports (player, reporter) WHERE is_open = 1;

-- A player's place in the moderators' queue, on one ground. Only a later run opens it again.
CREATE TABLE suspects (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    player  INTEGER NOT NULL,
    ground  TEXT    NOT NULL,
    run     INTEGER NOT NULL,  -- the latest in `suspicions`
    is_open INTEGER NOT NULL,
    UNIQUE (player, ground)
) STRICT;
CREATE INDEX open_suspects ON suspects (run) WHERE is_open = 1;

INSERT INTO suspects (player, ground, run, is_open)
SELECT player, ground, max(run), NOT moved AND player NOT IN (SELECT player FROM bans)
FROM suspicions JOIN players ON players.id = player GROUP BY player, ground;

CREATE TRIGGER suspects_go_with_their_player AFTER DELETE ON players BEGIN
    DELETE FROM suspects WHERE player = old.id;
END;

-- How many of `events` begin, win and lose each level. The job that stores an event counts it.
CREATE TABLE level_tallies (
    game   TEXT    NOT NULL,
    mode   TEXT    NOT NULL,
    level  INTEGER NOT NULL,
    starts INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (game, mode, level)
) STRICT, WITHOUT ROWID;

INSERT INTO level_tallies
SELECT game, mode, level, sum(name = 'Level_Start'), sum(name = 'Level_Complete'), sum(name = 'Level_Fail')
FROM events WHERE name IN ('Level_Start', 'Level_Complete', 'Level_Fail') GROUP BY game, mode, level;

CREATE TRIGGER uncount_event AFTER DELETE ON events WHEN old.name IN ('Level_Start', 'Level_Complete', 'Level_Fail')
BEGIN
    UPDATE level_tallies SET starts = starts - (old.name = 'Level_Start'), wins = wins - (old.name = 'Level_Complete'),
                             losses = losses - (old.name = 'Level_Fail')
    WHERE game = old.game AND mode = old.mode AND level = old.level;
END;
