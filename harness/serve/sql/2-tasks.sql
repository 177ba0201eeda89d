-- Every folder that was ever loaded.
CREATE TABLE folders (name TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE courses (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    html TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    code TEXT NOT NULL UNIQUE,
    teacher_code TEXT NOT NULL UNIQUE
);

CREATE TABLE members (
    course TEXT NOT NULL REFERENCES courses ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('student', 'teacher')),
    PRIMARY KEY (course, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

-- A task has an author or else a folder. `secret` is a duel's secret or an exercise's reference.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('puzzle', 'duel', 'exercise')),
    author INTEGER REFERENCES players ON DELETE CASCADE,
    folder TEXT,
    course TEXT REFERENCES courses ON DELETE CASCADE,
    is_published INTEGER NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    level INTEGER,
    title TEXT NOT NULL,
    method TEXT,
    description TEXT NOT NULL,
    html TEXT NOT NULL,
    starter TEXT NOT NULL,
    secret TEXT
);
CREATE INDEX tasks_by_author ON tasks (author);

CREATE TABLE pages (
    course TEXT NOT NULL REFERENCES courses ON DELETE CASCADE,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (course, name)
) WITHOUT ROWID;

-- A stretch of a page, or a task in it. Ids run in the order of the course.
CREATE TABLE blocks (
    id INTEGER PRIMARY KEY,
    course TEXT NOT NULL,
    page TEXT NOT NULL,
    task TEXT REFERENCES tasks ON DELETE CASCADE,
    html TEXT,
    FOREIGN KEY (course, page) REFERENCES pages ON DELETE CASCADE
);
CREATE INDEX blocks_by_page ON blocks (course, page);
