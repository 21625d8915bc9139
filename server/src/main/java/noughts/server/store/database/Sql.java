package noughts.server.store.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small JDBC helpers. */
public final class Sql {
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    private Sql() {}

    /** One question mark for each value, to go inside {@code IN (...)}. */
    public static String placeholders(Collection<?> values) {
        return String.join(",", Collections.nCopies(values.size(), "?"));
    }

    public static PreparedStatement bind(PreparedStatement statement, @Nullable Object... arguments)
            throws SQLException {
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    public static int update(Connection connection, String sql, Object... arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, arguments).executeUpdate();
        }
    }

    public static <T> List<T> query(Connection connection, String sql, RowReader<T> reader, Object... arguments)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return rows(bind(statement, arguments).executeQuery(), reader);
        }
    }

    /** Reads all the rows, and closes them. */
    public static <T> List<T> rows(ResultSet rows, RowReader<T> reader) throws SQLException {
        try (rows) {
            var all = new ArrayList<T>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        }
    }

    public static long number(Connection connection, String sql, Object... arguments) throws SQLException {
        return query(connection, sql, row -> row.getLong(1), arguments).get(0);
    }
}
