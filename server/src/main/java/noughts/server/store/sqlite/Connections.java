package noughts.server.store.sqlite;

import java.io.Closeable;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** Opens connections to one SQLite file. It is closed after them. */
interface Connections extends Closeable {
    /** Where the file is, with no links left to follow. */
    Path path();

    Connection connect() throws SQLException;
}
