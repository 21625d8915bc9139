package noughts.server.testing;

import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Gives tests direct access to SQLite and PostgreSQL. One real PostgreSQL, started on first use, serves the whole run.
 */
public final class Databases {
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static int postgresPort;

    private Databases() {}

    /** The URL of a new, empty database. */
    public static String newPostgres() {
        String name = "test" + DATABASES.incrementAndGet();
        execute(url("postgres"), "CREATE DATABASE " + name);
        return url(name);
    }

    /** A connection of the test's own to a PostgreSQL URL or a SQLite file. */
    public static Connection connect(String location) throws SQLException {
        return location.startsWith("postgres")
                ? DriverManager.getConnection(
                        location.replaceFirst(".*@", "jdbc:postgresql://"), "noughts", "p@ss/w:rd+")
                : DriverManager.getConnection("jdbc:sqlite:" + location);
    }

    public static void execute(String location, String sql) {
        try (Connection connection = connect(location);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public static long number(String location, String sql) throws SQLException {
        try (Connection connection = connect(location);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            assertThat(row.next()).isTrue();
            return row.getLong(1);
        }
    }

    private static synchronized String url(String database) {
        if (postgresPort == 0) {
            postgresPort = start();
        }
        return "postgres://noughts:p%40ss%2Fw%3Ard+@127.0.0.1:" + postgresPort + "/" + database;
    }

    private static int start() {
        try {
            int port;
            try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = probe.getLocalPort();
            }
            Path folder = Files.createTempDirectory("noughts-postgres");
            Path log = folder.resolve("log");
            Process server = new ProcessBuilder("../scripts/temp-postgres", folder.toString(), Integer.toString(port))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, folder)));
            eventually(() -> assertThat(log).content().contains("ready to accept connections"));
            return port;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Surefire allows 30 s for this. Each test's database is 300 files, so neither a clean stop, which syncs them all,
     * nor waiting for their removal is sure to fit.
     */
    private static void stop(Process server, Path folder) {
        try {
            new ProcessBuilder("sh", "-c", "kill -QUIT " + server.pid()).start().waitFor();
            server.waitFor();
            new ProcessBuilder("rm", "-rf", folder.toString()).start();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
