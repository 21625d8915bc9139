package noughts.server.testing;

import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import noughts.server.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server on a SQLite file of its own, with time that the test moves. */
public abstract class OnSqlite {
    @TempDir
    public Path folder;

    public ManualTime time = new ManualTime();
    public TestServer server;

    public String[] options() {
        return new String[] {"--no-rate-limits"};
    }

    @BeforeEach
    public void start() {
        server = new TestServer(database(), time, options());
    }

    @AfterEach
    public void stop() {
        server.close();
    }

    /** Starts on a copy of a database among the tests' resources. */
    public void startOn(String fixture) {
        try (InputStream stored = getClass().getResourceAsStream(fixture)) {
            Files.copy(stored, Path.of(database()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server = new TestServer(database(), time, options());
    }

    public String database() {
        return folder.resolve("noughts.db").toString();
    }

    /** Stops the server, and starts it again this much later. */
    public void restart(long downtimeMs, String... options) {
        restartWithWallClockError(downtimeMs, 0, options);
    }

    public void restartWithWallClockError(long downtimeMs, long errorMs, String... options) {
        server.close();
        var later = new ManualTime();
        later.advance(time.now() + downtimeMs - later.now());
        later.setWallClockError(errorMs);
        time = later;
        server = new TestServer(database(), time, options.length == 0 ? options() : options);
    }

    public void awaitNoLiveLobby() {
        eventually(() -> assertThat(server.metric("noughts_lobbies_live")).isZero());
    }

    /** Plays the first legal cell at each turn, and lets the bot answer, until the round ends. */
    public void playOutAgainstBot(TestClient player) {
        while (player.state().at("/round/result").isNull()) {
            long turn = player.move(player.state().at("/round/legal/0").asInt()).turn();
            if (player.state().at("/round/result").isNull()) {
                time.advance(450);
                player.awaitState("turn: " + (turn + 1));
            }
        }
    }
}
