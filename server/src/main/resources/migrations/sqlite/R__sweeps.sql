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
