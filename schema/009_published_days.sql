-- A seed that has been given out is never ranked again, even if the date is set back to its day.
ALTER TABLE daily_seeds ADD COLUMN published INTEGER NOT NULL DEFAULT 0;
UPDATE daily_seeds SET published = 1 WHERE day < unixepoch() / 86400;
