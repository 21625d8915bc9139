-- Whether a row is a 'lobby' or a 'room'. Until now only its format said so.
ALTER TABLE lobbies ADD COLUMN kind TEXT NOT NULL DEFAULT 'lobby';
UPDATE lobbies SET kind = 'room' WHERE format = 4;

-- Reactions move to a ring of their own, with 50 slots. Where two would share a slot, the earlier is no longer shown.
DELETE FROM entries
WHERE kind = 'chat' AND data LIKE '{"mark":"_","reaction":%' AND EXISTS (
    SELECT 1 FROM entries later
    WHERE later.code = entries.code AND later.kind = 'chat' AND later.data LIKE '{"mark":"_","reaction":%'
        AND later.seq > entries.seq AND later.seq % 50 = entries.seq % 50
);
UPDATE entries SET kind = 'reaction', slot = seq % 50 WHERE kind = 'chat' AND data LIKE '{"mark":"_","reaction":%';

-- Some databases have the rest already, from migrations that had no number.

-- One row: the date at the last sweep, and until when sweeping rests because the date has leapt.
CREATE TABLE IF NOT EXISTS sweeps (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    swept_at     BIGINT NOT NULL,
    paused_until BIGINT NOT NULL
);

-- A database that has lobbies already starts from the last date on which it is known to have been used.
INSERT OR IGNORE INTO sweeps
SELECT 1, max(newest, unixepoch(installed_on) * 1000), 0
FROM (SELECT max(sweep_from) AS newest FROM lobbies), "${flyway:table}"
WHERE version = '1' AND newest IS NOT NULL;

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

-- The sqlite3 shell ignores foreign keys unless it is told otherwise, so a DELETE typed there would leave the history.
CREATE TRIGGER IF NOT EXISTS history_goes_too AFTER DELETE ON lobbies
BEGIN
    DELETE FROM entries WHERE code = old.code;
END;

DELETE FROM entries WHERE code NOT IN (SELECT code FROM lobbies);
