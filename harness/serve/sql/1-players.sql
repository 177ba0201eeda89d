-- Each numbered file takes the schema from the version before to its own. A released one is never edited.

-- A guest has no name and no password.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE COLLATE NOCASE,
    password TEXT,
    created INTEGER NOT NULL DEFAULT (unixepoch())
);

-- Only a key's digest is kept, so that a backup lets no one in. An API token never expires.
CREATE TABLE sessions (
    digest TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    expires INTEGER
) WITHOUT ROWID;
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_expiry ON sessions (expires);
