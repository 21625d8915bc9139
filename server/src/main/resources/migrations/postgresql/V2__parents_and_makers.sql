-- These are explained in the SQLite schema.
ALTER TABLE lobbies ADD COLUMN parent TEXT COLLATE "C", ADD COLUMN maker BIGINT;

-- A pattern, since one damaged row would fail a cast to JSON. Inside a typed name, the quotes would be escaped.
UPDATE lobbies SET parent = substring(data FROM ',"room":"([0-9A-Z]+)"') WHERE format = 3;

CREATE INDEX lobbies_by_parent ON lobbies (parent) WHERE parent IS NOT NULL;
CREATE INDEX lobbies_by_maker ON lobbies (maker, sweep_from) WHERE maker IS NOT NULL;
