package noughts.server.testing;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import noughts.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A server with its limits on, behind a proxy on loopback, so that a test can be several addresses. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
public abstract class OnBothDatabases {
    @Parameter
    String kind;

    public ManualTime time = ManualTime.withShortTimersRunning();
    public String database;
    public TestServer server;

    @BeforeEach
    public void start(@TempDir Path folder) {
        database = kind.equals("SQLite") ? folder.resolve("noughts.db").toString() : Databases.newPostgres();
        server = new TestServer(database, time, "--trusted-proxy=127.0.0.1");
    }

    @AfterEach
    public void stop() {
        server.close();
    }

    public void restart(String... options) {
        server.close();
        time = ManualTime.withShortTimersRunning();
        server = new TestServer(
                database,
                time,
                Stream.concat(Stream.of("--trusted-proxy=127.0.0.1"), Stream.of(options))
                        .toArray(String[]::new));
    }

    public Group group(TestServer client, String fields, String... names) {
        return new Group(List.of(client), () -> time.advance(250), client.createRoom(fields), names);
    }

    public TestServer heavy() {
        return server.from("203.0.113.1");
    }

    public TestServer light() {
        return server.from("203.0.113.2");
    }

    public long rows(String where) throws SQLException {
        return Databases.number(database, "SELECT count(*) FROM lobbies WHERE " + where);
    }

    public int status(String path) {
        return server.get("/api/v1/" + path).statusCode();
    }
}
