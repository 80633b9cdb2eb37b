-- What is kept of a player's latest new recovery code, in case its reply was lost.
CREATE TABLE renewals (
    player     INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    salt       TEXT    NOT NULL,         -- with the old token and the key, it gives the new token
    spare_hash BLOB    NOT NULL UNIQUE,  -- of whichever of the two tokens is not in `players`
    spare_kind INTEGER NOT NULL,         -- 1 the old one, good with its key; 2 the old one; 3 the new one
    key_hash   BLOB    NOT NULL
) STRICT;

-- Each player's latest tokens that were replaced, so that a device can be told so. They let nobody in.
CREATE TABLE ended_tokens (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    hash   BLOB    NOT NULL UNIQUE
) STRICT;
CREATE INDEX ended_tokens_of_player ON ended_tokens (player, id);

CREATE TRIGGER tokens_go_with_their_player AFTER DELETE ON players BEGIN
    DELETE FROM ended_tokens WHERE player = old.id;
    DELETE FROM renewals WHERE player = old.id;
END;
