/**
 * A single node's SQLite file. Start at {@code SqliteStores}. {@code Sqlite} has the SQL, {@code SqliteFile} checks and
 * migrates the file, {@code Eraser} removes deleted text from it, and {@code Backups} copies and restores it.
 */
@NullMarked
package noughts.server.store.sqlite;

import org.jspecify.annotations.NullMarked;
