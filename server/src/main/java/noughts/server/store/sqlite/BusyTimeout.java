package noughts.server.store.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import noughts.server.store.database.Sql;
import org.sqlite.SQLiteConnection;

/** How long a connection waits for another's lock. */
final class BusyTimeout {
    private BusyTimeout() {}

    /** Does some work with a different timeout. */
    static <T> T during(Connection connection, int ms, Sql.Work<T> work) throws SQLException {
        SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
        int usual = sqlite.getBusyTimeout();
        sqlite.setBusyTimeout(ms);
        try {
            return work.run(connection);
        } finally {
            sqlite.setBusyTimeout(usual);
        }
    }
}
