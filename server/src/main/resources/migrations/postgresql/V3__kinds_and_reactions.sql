-- All of this is explained in the SQLite schema.
ALTER TABLE lobbies ADD COLUMN kind TEXT NOT NULL DEFAULT 'lobby';
UPDATE lobbies SET kind = 'room' WHERE format = 4;

DELETE FROM entries
WHERE kind = 'chat' AND data LIKE '{"mark":"_","reaction":%' AND EXISTS (
    SELECT 1 FROM entries later
    WHERE later.code = entries.code AND later.kind = 'chat' AND later.data LIKE '{"mark":"_","reaction":%'
        AND later.seq > entries.seq AND later.seq % 50 = entries.seq % 50
);
UPDATE entries SET kind = 'reaction', slot = seq % 50 WHERE kind = 'chat' AND data LIKE '{"mark":"_","reaction":%';

CREATE TABLE IF NOT EXISTS sweeps (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    swept_at     BIGINT NOT NULL,
    paused_until BIGINT NOT NULL
);

INSERT INTO sweeps
SELECT 1, greatest(newest, extract(epoch FROM installed_on) * 1000), 0
FROM (SELECT max(sweep_from) AS newest FROM lobbies) AS lobby, "${flyway:table}"
WHERE version = '1' AND newest IS NOT NULL
ON CONFLICT DO NOTHING;

CREATE TABLE IF NOT EXISTS tickets (
    seeker     TEXT COLLATE "C" PRIMARY KEY,
    variant    TEXT NOT NULL,
    place      BIGINT NOT NULL,
    held_until BIGINT NOT NULL,
    lobby      TEXT,
    stood_up   TEXT
);

CREATE INDEX IF NOT EXISTS tickets_by_hold ON tickets (held_until);
