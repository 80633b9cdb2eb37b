-- For a ranked daily run: its player had one in its game on every day from this one to its own. A streak is
-- then found in a step or two, however long it is.
ALTER TABLE runs ADD COLUMN streak_from INTEGER NOT NULL DEFAULT 0;

UPDATE runs SET streak_from = tries.first_day
FROM (SELECT id, min(day) OVER (PARTITION BY player, game, streak) AS first_day
      FROM (SELECT id, player, game, day, day - dense_rank() OVER (PARTITION BY player, game ORDER BY day) AS streak
            FROM runs WHERE day != 0 AND ranked)) AS tries
WHERE runs.id = tries.id;
