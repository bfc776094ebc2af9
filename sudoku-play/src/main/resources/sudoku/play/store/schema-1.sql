-- Times are milliseconds, and dates milliseconds since 1970 in UTC.
CREATE TABLE player (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the name without letter case
    chosen   INTEGER NOT NULL      -- highest for the player who was chosen last
);
CREATE TABLE preference (
    player_id TEXT NOT NULL REFERENCES player ON DELETE CASCADE ON UPDATE CASCADE,
    key       TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, key)
);
-- The long columns come last, so that a list of games does not have to read them.
CREATE TABLE game (
    id            TEXT PRIMARY KEY,
    player_id     TEXT NOT NULL REFERENCES player ON DELETE CASCADE ON UPDATE CASCADE,
    revision      INTEGER NOT NULL DEFAULT 0,
    recency       INTEGER NOT NULL DEFAULT 0, -- highest for the game that was saved last
    name          TEXT,
    checkpoint    INTEGER NOT NULL DEFAULT 0,
    variant_id    TEXT NOT NULL,
    variant_name  TEXT NOT NULL,
    level         TEXT NOT NULL,
    mode          TEXT NOT NULL,
    class_code    TEXT,
    percent_done  INTEGER NOT NULL DEFAULT 0,
    elapsed_ms    INTEGER NOT NULL DEFAULT 0,
    checks        INTEGER NOT NULL DEFAULT 0,
    hints         INTEGER NOT NULL DEFAULT 0,
    other_help    INTEGER NOT NULL DEFAULT 0,
    started_at    INTEGER,
    finished_at   INTEGER,
    last_played   INTEGER NOT NULL DEFAULT 0,
    undo_position INTEGER NOT NULL DEFAULT 0,
    variant_rule  TEXT NOT NULL,
    puzzle        TEXT NOT NULL,              -- a puzzle line: the givens and the whole layout
    solution      TEXT NOT NULL,
    moves         TEXT NOT NULL DEFAULT ''    -- a move a line
);
CREATE INDEX game_by_recency ON game (recency);
CREATE INDEX game_by_player ON game (player_id, recency);
-- No reference to game: a result outlives its save.
CREATE TABLE result (
    game_id      TEXT PRIMARY KEY,
    player_id    TEXT NOT NULL REFERENCES player ON DELETE CASCADE ON UPDATE CASCADE,
    variant_id   TEXT NOT NULL,
    variant_name TEXT NOT NULL,
    level        TEXT NOT NULL,
    mode         TEXT NOT NULL,
    class_code   TEXT,
    started_at   INTEGER NOT NULL,
    finished_at  INTEGER,
    elapsed_ms   INTEGER NOT NULL,
    checks       INTEGER NOT NULL,
    hints        INTEGER NOT NULL,
    other_help   INTEGER NOT NULL
);
CREATE INDEX result_by_player ON result (player_id, started_at);
