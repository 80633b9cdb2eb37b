-- Boards of the period `month`, numbered from January 1970. A month's bests are the best of its days'.
CREATE TABLE days_of_months AS
SELECT id AS day_board, game, mode, level, rules, bots,
       (strftime('%Y', number * 86400, 'unixepoch') - 1970) * 12 + strftime('%m', number * 86400, 'unixepoch') - 1 AS number,
       unixepoch(number * 86400, 'unixepoch', 'start of month', '+1 month') / 86400 - 1 AS last_day
FROM boards WHERE period = 'day';

INSERT OR IGNORE INTO boards (game, mode, level, rules, bots, period, number)
SELECT game, mode, level, rules, bots, 'month', number FROM days_of_months;

INSERT OR IGNORE INTO bests (board, player, score, at_ms, run, last_day)
SELECT id, player, score, at_ms, run, days_of_months.last_day
FROM days_of_months CROSS JOIN boards USING (game, mode, level, rules, bots, number) CROSS JOIN bests
WHERE period = 'month' AND board = day_board
ORDER BY id, player, score DESC, run;

DROP TABLE days_of_months;

-- Each run that may rank, once for each board that it counts on. A daily run counts in its own day's periods.
DROP VIEW candidates;
CREATE VIEW candidates AS
SELECT run, player, score, at_ms, game, mode, level, rules, bots, period,
       CASE period WHEN 'all' THEN 0 WHEN 'week' THEN (day + 3) / 7 WHEN 'day' THEN day
       ELSE (strftime('%Y', day * 86400, 'unixepoch') - 1970) * 12 + strftime('%m', day * 86400, 'unixepoch') - 1 END AS number,
       CASE period WHEN 'all' THEN 8388607 WHEN 'week' THEN (day + 3) / 7 * 7 + 3 WHEN 'day' THEN day
       ELSE unixepoch(day * 86400, 'unixepoch', 'start of month', '+1 month') / 86400 - 1 END AS last_day
FROM (SELECT runs.id AS run, player, score, ended_at_ms AS at_ms, game, mode, level, bots OR moved AS bots,
             json_extract(replay, '$.rulesVersion', '$.rules') AS rules, iif(day, day, ended_at_ms / 86400000) AS day
      FROM runs JOIN players ON players.id = player WHERE ranked AND NOT removed AND json_valid(replay))
CROSS JOIN (SELECT 'all' AS period UNION ALL SELECT 'month' UNION ALL SELECT 'week' UNION ALL SELECT 'day');

-- How long a player's lists of runs and of races are, so that a page of one need not count it.
ALTER TABLE played ADD COLUMN kept_runs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE played ADD COLUMN races INTEGER NOT NULL DEFAULT 0;

INSERT OR IGNORE INTO played (player, runs) SELECT id, 0 FROM players WHERE id IN (SELECT player FROM places);

UPDATE played SET kept_runs = (SELECT count(*) FROM runs WHERE runs.player = played.player),
                  races = (SELECT count(DISTINCT race) FROM places WHERE places.player = played.player);

DROP TRIGGER count_run;
CREATE TRIGGER count_run AFTER INSERT ON runs BEGIN
    INSERT INTO played VALUES (new.player, 1, 1, 0)
    ON CONFLICT (player) DO UPDATE SET runs = runs + 1, kept_runs = kept_runs + 1;
END;

CREATE TRIGGER uncount_run AFTER DELETE ON runs BEGIN
    UPDATE played SET kept_runs = kept_runs - 1 WHERE player = old.player;
END;

-- House bots of one strength are one player, who may have several places in a race.
CREATE TRIGGER count_race AFTER INSERT ON places
WHEN NOT EXISTS (SELECT 1 FROM places WHERE race = new.race AND player = new.player AND position != new.position) BEGIN
    INSERT INTO played VALUES (new.player, 0, 0, 1) ON CONFLICT (player) DO UPDATE SET races = races + 1;
END;
