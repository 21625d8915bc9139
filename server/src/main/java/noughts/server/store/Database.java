package noughts.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What differs between SQLite and PostgreSQL. Every call blocks. */
sealed interface Database extends AutoCloseable permits Sqlite, Postgres {
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Commits the writes whose rows have the expected stamp, together, and returns their new stamps. */
    Set<Long> commit(List<Write> writes) throws SQLException;

    /** The lobbies that exist among these, by code. */
    Map<String, Row> load(Collection<String> codes) throws SQLException;

    <T> T read(Work<T> work) throws SQLException;

    /** Runs one statement in a transaction of its own, and returns the number of rows that it changed. */
    int update(String sql, Object... arguments) throws SQLException;

    /** What ends a query for rows to change, so that it never waits for a node that is writing them. */
    String skipLocked();

    @Override
    void close();
}
