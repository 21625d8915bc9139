-- Times are milliseconds since 1970.
CREATE TABLE lobbies (
    code       TEXT PRIMARY KEY,
    -- Random for each write, so that a version reused after a restore can't pass for the same state.
    stamp      BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    -- An earlier touched_at, which only the sweep moves up, so that a move updates no index.
    sweep_from BIGINT NOT NULL,
    format     INTEGER NOT NULL,
    data       TEXT NOT NULL
);

CREATE INDEX lobbies_by_sweep ON lobbies (sweep_from);

-- Finished rounds and chat lines. Each kind is a ring, in which a new entry takes the slot of the oldest.
CREATE TABLE entries (
    code   TEXT NOT NULL REFERENCES lobbies ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    slot   INTEGER NOT NULL,
    seq    BIGINT NOT NULL,
    format INTEGER NOT NULL,
    data   TEXT NOT NULL,
    PRIMARY KEY (code, kind, slot)
);

-- Written to find out whether the database can store.
CREATE TABLE probe (writes BIGINT NOT NULL);

INSERT INTO probe VALUES (0);
