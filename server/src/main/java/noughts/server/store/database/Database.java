package noughts.server.store.database;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import noughts.server.common.Code;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Write;

/**
 * What differs between SQLite and PostgreSQL. Every call blocks, and returns only once all that it wrote or read is
 * durable.
 */
public interface Database extends AutoCloseable {
    /** Few enough codes to fit one notification. */
    int LARGEST_BATCH = 512;

    /** The smallest write there is. */
    String PROBE = "UPDATE probe SET writes = writes + 1";

    /** True of a row {@code l} that has a parent, once that has been deleted. */
    String IS_ORPHAN = "(l.parent IS NOT NULL AND NOT EXISTS (SELECT 1 FROM lobbies up WHERE up.code = l.parent))";

    /** Commits the writes whose rows have the expected stamp, together, and returns their new stamps. */
    Set<Long> commit(List<Write> writes) throws SQLException;

    /** The rows with these codes, except those whose parent has been deleted. */
    List<Row> load(Collection<Code> codes) throws SQLException;

    /** Deletes up to a batch of rows with their histories, tells any other nodes, and returns how many there were. */
    int delete(Collection<Code> codes) throws SQLException;

    /** Sends any other nodes a notification with this code, which need not be a row's. */
    void notifyPeers(Code code) throws SQLException;

    /** Only reads. */
    <T> List<T> query(String sql, Sql.RowReader<T> reader, Object... arguments) throws SQLException;

    /** A query for housekeeping, which may be slow and so must not hold up the others. */
    <T> List<T> slowQuery(String sql, Sql.RowReader<T> reader, Object... arguments) throws SQLException;

    /** Runs one statement in a transaction of its own, and returns the number of rows that it changed. */
    int update(String sql, Object... arguments) throws SQLException;

    /** Returns as soon as it knows that commits work again, and otherwise fails. */
    void tryWriting() throws SQLException;

    /** Does the deferred work of a large change now, without blocking commits, so that a later commit needn't. */
    void checkpoint() throws SQLException;

    /** Removes from the database's files what has been deleted or replaced, as far as a client of the database can. */
    void eraseDeleted() throws SQLException;

    /** The space that the database takes, without its log. */
    long sizeBytes() throws SQLException;

    /** The SQL clause that makes a query skip the rows that another node has locked. */
    String skipLocked();

    /** The SQL clause that keeps a query's rows from being deleted until its statement ends. */
    String blockDeletion();

    @Override
    void close();
}
