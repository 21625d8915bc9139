-- The sqlite3 shell ignores foreign keys unless it is told otherwise, so a DELETE typed there would leave the history.
CREATE TRIGGER IF NOT EXISTS history_goes_too AFTER DELETE ON lobbies
BEGIN
    DELETE FROM entries WHERE code = old.code;
END;

DELETE FROM entries WHERE code NOT IN (SELECT code FROM lobbies);
