package noughts.server.store.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import noughts.server.store.database.Sql;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;

/**
 * Runs a PostgreSQL statement so that it succeeds only once a crash or a failover can't undo what it wrote or read.
 *
 * <p>A commit waits for the synchronous standby. If that wait is cancelled, or the primary restarts, the row becomes
 * visible although no standby has it. So where there is such a standby, every statement also writes to the log, and its
 * own commit then waits for everything before it.
 */
final class DurableStatements {
    private static final int STATEMENT_SECONDS = 3;
    /** The function in PostgreSQL that warns of a cancelled wait. The warning's text depends on the locale. */
    private static final String WAIT_FOR_STANDBY = "SyncRepWaitForLSN";

    /** Sent with each statement, in its transaction, since a pooler would lose the settings of a session. */
    private static final String EPILOGUE = """
            ;
            DO $$ BEGIN
                SET LOCAL client_min_messages = warning;
                IF current_setting('synchronous_commit') = 'off' THEN
                    SET LOCAL synchronous_commit = on;
                END IF;
                IF current_setting('synchronous_standby_names') <> '' THEN
                    PERFORM pg_logical_emit_message(true, 'noughts', '');
                END IF;
            END $$""";

    interface Outcome<T> {
        T of(Statement executed) throws SQLException;
    }

    private DurableStatements() {}

    static <T> T run(Connection connection, String sql, Outcome<T> outcome, Object... arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql + EPILOGUE)) {
            // Cancels a blocked write, which would otherwise go through long after its sender was told that it failed.
            statement.setQueryTimeout(STATEMENT_SECONDS);
            Sql.bind(statement, arguments).execute();
            for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
                if (isCancelledWait(warning)) {
                    throw new SQLException("its synchronous standby does not confirm commits");
                }
            }
            return outcome.of(statement);
        }
    }

    private static boolean isCancelledWait(SQLWarning warning) {
        ServerErrorMessage message = warning instanceof PSQLWarning sent ? sent.getServerErrorMessage() : null;
        return message != null && WAIT_FOR_STANDBY.equals(message.getRoutine());
    }
}
