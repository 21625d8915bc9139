/**
 * A single node's SQLite file. Start at {@code SqliteStores}. {@code Sqlite} has the SQL, {@code SqliteFile} checks and
 * migrates the file, and {@code Eraser} removes deleted text from it.
 */
@NullMarked
package noughts.server.store.sqlite;

import org.jspecify.annotations.NullMarked;
