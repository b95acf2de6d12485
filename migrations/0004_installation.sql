-- The one row about the bot itself.
CREATE TABLE installation (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    application INTEGER, -- the Discord application whose games these are; NULL until it is first served
    last_login  INTEGER
) STRICT;

INSERT INTO installation (id) VALUES (1);

-- Whose move a row holds, to limit how much each player adds. NULL for all other rows.
ALTER TABLE log ADD COLUMN seat INTEGER;

-- When the code was drawn, by the clock of the moment. For earlier rows, the soonest that it can have been.
ALTER TABLE dailies ADD COLUMN opened INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET opened = ends - 50 * 60 * 60 * 1000;
