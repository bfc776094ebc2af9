-- Who has had which puzzle on the screen. A row outlives its game and its player, since what was seen stays seen.
CREATE TABLE sighting (
    game_id    TEXT PRIMARY KEY,
    player_id  TEXT REFERENCES player ON DELETE SET NULL ON UPDATE CASCADE,
    puzzle     TEXT,             -- the givens and then the solution; null if the game was deleted under schema 1
    class_code TEXT,
    seen_at    INTEGER NOT NULL,
    login      TEXT              -- the system's name for the user; null under schema 1
);
CREATE INDEX sighting_by_puzzle ON sighting (puzzle);
CREATE INDEX sighting_by_code ON sighting (class_code);
INSERT INTO sighting
    SELECT game_id, result.player_id, substr(puzzle, 1, length(solution)) || solution, result.class_code, result.started_at, NULL
    FROM result LEFT JOIN game ON game.id = game_id;
-- 1 if another player of this login had seen the puzzle before it was solved.
ALTER TABLE result ADD COLUMN seen_before INTEGER NOT NULL DEFAULT 0;
UPDATE result SET seen_before = 1 WHERE EXISTS (
    SELECT 1 FROM sighting WHERE sighting.class_code = result.class_code AND sighting.player_id <> result.player_id
        AND seen_at < result.finished_at);
-- How many writes each run of the program has made. A file that counts fewer than were made has lost some.
CREATE TABLE run (
    id     TEXT NOT NULL UNIQUE,
    writes INTEGER NOT NULL
);

-- study is 1 for a game that has given up its clock. hinted lists the technique of each hint, with spaces between.
ALTER TABLE game ADD COLUMN study INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN hinted TEXT NOT NULL DEFAULT '';
ALTER TABLE result ADD COLUMN study INTEGER NOT NULL DEFAULT 0;
ALTER TABLE result ADD COLUMN hinted TEXT NOT NULL DEFAULT '';

-- Who played last on each of the system's logins, of which several may share this file.
CREATE TABLE login (
    name      TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES player ON DELETE CASCADE ON UPDATE CASCADE
);
