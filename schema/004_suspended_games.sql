-- The runs and rooms that were in progress when the server last stopped. The next start empties it.
CREATE TABLE suspended (
    id       INTEGER PRIMARY KEY,
    snapshot TEXT NOT NULL  -- JSON
) STRICT;
