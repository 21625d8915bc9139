-- This is explained in the SQLite schema.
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
