-- The digest of a built-in folder as it was loaded, or NULL for a folder of the operator's.
ALTER TABLE folders ADD COLUMN digest TEXT;

-- What the operator has removed, so that new built-in content does not bring it back.
CREATE TABLE removals (
    kind TEXT NOT NULL CHECK (kind IN ('task', 'course')),
    id TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- Without these, deleting a task reads every attempt and link while no one else can write.
CREATE INDEX attempts_by_task ON attempts (task);
CREATE INDEX links_by_task ON links (task);
