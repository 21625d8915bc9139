-- The first three tables are those of the SQLite schema, where they are explained.
CREATE TABLE lobbies (
    code       TEXT COLLATE "C" PRIMARY KEY,
    stamp      BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    sweep_from BIGINT NOT NULL,
    format     INTEGER NOT NULL,
    data       TEXT NOT NULL
) WITH (fillfactor = 70); -- Room on each page for updates that leave the indexes alone.

CREATE INDEX lobbies_by_sweep ON lobbies (sweep_from);

CREATE TABLE entries (
    code   TEXT COLLATE "C" NOT NULL REFERENCES lobbies ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    slot   INTEGER NOT NULL,
    seq    BIGINT NOT NULL,
    format INTEGER NOT NULL,
    data   TEXT NOT NULL,
    PRIMARY KEY (code, kind, slot)
);

CREATE TABLE probe (writes BIGINT NOT NULL);

INSERT INTO probe VALUES (0);

CREATE TABLE nodes (
    id          BIGINT PRIMARY KEY,
    lease_until TIMESTAMPTZ NOT NULL
);

-- Each node writes only its own rows, and they count only while its lease runs.
CREATE TABLE presence (
    code     TEXT COLLATE "C" NOT NULL,
    node     BIGINT NOT NULL REFERENCES nodes ON DELETE CASCADE,
    x_online BOOLEAN NOT NULL,
    o_online BOOLEAN NOT NULL,
    watchers INTEGER NOT NULL,
    PRIMARY KEY (code, node)
);
