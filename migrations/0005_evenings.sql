-- A game's state part of the way through its log, from which it is loaded. It only saves time: a migration may
-- delete these rows, and each game writes its own again when it is next replayed.
CREATE TABLE checkpoints (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seq    INTEGER NOT NULL, -- the row of the log that it is in
    skip   INTEGER NOT NULL, -- how many events of that row it covers
    events INTEGER NOT NULL, -- how many it covers in all
    state  TEXT    NOT NULL
) STRICT;

-- 1 for a game that was started with a date.
ALTER TABLE games ADD COLUMN planned INTEGER NOT NULL DEFAULT 0;
UPDATE games SET planned = 1
WHERE CASE WHEN kind = 'bingo' AND json_valid(setup) THEN setup ->> 'night' END IS NOT NULL;

CREATE INDEX planned_games ON games (server) WHERE planned = 1 AND status IN ('scheduled', 'live');
