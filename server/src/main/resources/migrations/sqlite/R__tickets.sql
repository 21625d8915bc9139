-- The queue for a stranger. A row is deleted when its seeker withdraws, or soon after nothing more is heard of them.
CREATE TABLE IF NOT EXISTS tickets (
    seeker     TEXT PRIMARY KEY, -- The hash of a key.
    variant    TEXT NOT NULL,
    place      BIGINT NOT NULL,
    held_until BIGINT NOT NULL,
    lobby      TEXT,
    stood_up   TEXT
);

CREATE INDEX IF NOT EXISTS tickets_by_hold ON tickets (held_until);
