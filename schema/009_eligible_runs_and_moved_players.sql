-- Whether the operator keeps all the player's scores and ratings on the bots' boards. A run's own `bots` does
-- not change with it, so moving them back loses nothing.
ALTER TABLE players ADD COLUMN moved INTEGER NOT NULL DEFAULT 0;

-- When idle days take a rating's deviation above 110, as glicko2_rest grows it; 0 if it is there already.
ALTER TABLE ratings ADD COLUMN provisional_from_ms INTEGER AS (iif(deviation > 110, 0, updated_at_ms + 86400000 *
    (1 + CAST((110 * 110 - deviation * deviation) / (173.7178 * 173.7178 * volatility * volatility) AS INTEGER))));

DROP INDEX ladder;
CREATE INDEX ladder ON ratings (game, bots, provisional_from_ms);

-- Each run that may rank, once for each board that it counts on. A daily run counts in its own day and week.
CREATE VIEW candidates AS
SELECT run, player, score, at_ms, game, mode, level, rules, bots, period,
       CASE period WHEN 'all' THEN 0 WHEN 'week' THEN (day + 3) / 7 ELSE day END AS number,
       CASE period WHEN 'all' THEN 8388607 WHEN 'week' THEN (day + 3) / 7 * 7 + 3 ELSE day END AS last_day
FROM (SELECT runs.id AS run, player, score, ended_at_ms AS at_ms, game, mode, level, bots OR moved AS bots,
             json_extract(replay, '$.rulesVersion', '$.rules') AS rules, iif(day, day, ended_at_ms / 86400000) AS day
      FROM runs JOIN players ON players.id = player WHERE ranked AND NOT removed AND json_valid(replay))
CROSS JOIN (SELECT 'all' AS period UNION ALL SELECT 'week' UNION ALL SELECT 'day');

-- `removed` is 1 if the operator did it, and 2 for a run with no move, or a campaign level that was not won.
-- Either stays `ranked`, and so keeps its replay and uses up a daily try.
UPDATE runs SET removed = 2
WHERE ranked AND NOT removed AND ((mode = 'campaign' AND reason != 'won') OR instr(replay, '"moves":[]'));

CREATE TABLE vacated AS SELECT board, player FROM bests WHERE run IN (SELECT id FROM runs WHERE removed = 2);

DELETE FROM bests WHERE (board, player) IN vacated;

INSERT OR IGNORE INTO bests (board, player, score, at_ms, run, last_day)
SELECT id, player, score, at_ms, run, last_day
FROM candidates CROSS JOIN boards USING (game, mode, level, rules, bots, period, number)
WHERE run IN (SELECT id FROM runs WHERE (+player, game, mode, level) IN
              (SELECT player, game, mode, level FROM vacated JOIN boards ON id = board))
ORDER BY score DESC, run;

DROP TABLE vacated;
