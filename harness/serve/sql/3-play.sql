CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    task TEXT REFERENCES tasks ON DELETE CASCADE,
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    outcome TEXT NOT NULL,
    summary TEXT NOT NULL,
    code TEXT NOT NULL,
    result TEXT NOT NULL
);
CREATE INDEX attempts_by_player ON attempts (player, task);

-- What one player's attempts at one task come to, so that no list has to read the attempts.
CREATE TABLE plays (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    task TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    attempts INTEGER NOT NULL,
    last_attempt INTEGER NOT NULL,
    has_won INTEGER NOT NULL,
    score NUMERIC,
    max_score NUMERIC,
    rating TEXT CHECK (rating IN ('fun', 'boring', 'fishy')),
    PRIMARY KEY (player, task)
) WITHOUT ROWID;
CREATE INDEX plays_by_task ON plays (task, has_won, rating, attempts);

CREATE TABLE links (
    id TEXT PRIMARY KEY,
    task TEXT REFERENCES tasks ON DELETE CASCADE,
    code TEXT NOT NULL
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL DEFAULT (unixepoch()),
    kind TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    task TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    detail TEXT
);

-- A week is known by the date of its Monday.
CREATE TABLE featured (
    week TEXT PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks ON DELETE CASCADE
) WITHOUT ROWID;
