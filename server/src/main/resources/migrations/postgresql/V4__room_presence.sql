-- For a room: the start of the hash of each key that has a socket on it at this node, with spaces between them.
ALTER TABLE presence ADD COLUMN keys TEXT NOT NULL DEFAULT '';
