-- This is explained in the SQLite schema.
CREATE TABLE IF NOT EXISTS tickets (
    seeker     TEXT COLLATE "C" PRIMARY KEY,
    variant    TEXT NOT NULL,
    place      BIGINT NOT NULL,
    held_until BIGINT NOT NULL,
    lobby      TEXT,
    stood_up   TEXT
);

CREATE INDEX IF NOT EXISTS tickets_by_hold ON tickets (held_until);
