-- How each name looks, so that a look-alike is found by an index. Players may share a look: those who had
-- their names before the two counted as alike keep them. The server fills this in.
CREATE TABLE name_looks (
    look   INTEGER NOT NULL,  -- a hash
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (look, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX name_looks_by_player ON name_looks (player);

CREATE TRIGGER name_looks_go_with_their_name AFTER UPDATE OF name ON players BEGIN
    DELETE FROM name_looks WHERE player = old.id;
END;

-- The ICU that worked out the looks, the name keys and the blocked patterns. A server with another, or one
-- that finds no row here, works them all out again as it starts.
CREATE TABLE name_rules (
    version TEXT NOT NULL
) STRICT;
