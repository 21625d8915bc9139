-- For a table, the code of its room. A row whose parent has gone counts as deleted. It is no foreign key, because a
-- cascade through 50,000 tables would hold up every move.
ALTER TABLE lobbies ADD COLUMN parent TEXT;

-- A number for the address that made the row, so that a full store can take from whoever has most.
ALTER TABLE lobbies ADD COLUMN maker BIGINT;

UPDATE lobbies SET parent = json_extract(data, '$.room') WHERE format = 3 AND json_valid(data);

CREATE INDEX lobbies_by_parent ON lobbies (parent) WHERE parent IS NOT NULL;
CREATE INDEX lobbies_by_maker ON lobbies (maker, sweep_from) WHERE maker IS NOT NULL;
