package noughts.server.store.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.Main;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import org.junit.jupiter.api.Test;

/** Text that has been deleted is in none of a SQLite database's files a minute later. */
class ErasureTest extends RoomsOnSqlite {
    private String allFiles() throws IOException {
        var bytes = new StringBuilder();
        for (String suffix : List.of("", "-wal")) {
            Path file = Path.of(database() + suffix);
            bytes.append(Files.exists(file) ? Files.readString(file, ISO_8859_1) : "");
        }
        return bytes.toString();
    }

    private void assertErased(String... texts) {
        eventually(() -> {
            time.advance(15_000);
            String files = allFiles();
            assertThat(Stream.of(texts).filter(files::contains)).isEmpty();
        });
    }

    private Friends friendsWithText() {
        Friends friends = server.friends("name: 'Zebedee'");
        friends.ada().send("chat", "text: 'a secret'").sync();
        friends.play(Friends.OPENER_WINS);
        return friends;
    }

    @Test
    void aLobbyThatAPlayerDeletes() throws IOException {
        Friends friends = friendsWithText();
        assertThat(allFiles()).contains("Zebedee", "a secret");

        server.delete(friends.code(), ADA);

        assertErased("Zebedee", "a secret");
    }

    @Test
    void aLobbyThatExpires() {
        friendsWithText();

        restart(Duration.ofDays(2).toMillis(), "--retention-days=1");

        assertErased("Zebedee", "a secret");
    }

    @Test
    void aLobbyThatTheHostDeletesWhileNoServerRuns() throws IOException {
        Friends friends = friendsWithText();
        server.close();

        Main.commandLine(Map.of("NOUGHTS_DATABASE", database())).execute("delete", friends.code());

        assertThat(allFiles()).doesNotContain("Zebedee", "a secret");
    }

    @Test
    void theNameAndChatOfARemovedPlayerAndThenTheirRoom() {
        Group group = group("format: 'league', title: 'Year Four', rules: {chat: 'all'}", "Zebedee", "Zuleika")
                .start();
        group.seat("Zebedee").send("chat", "text: 'a secret'").sync();
        group.playToTheEnd();

        group.organise("remove", "player: '" + group.id("Zebedee") + "'");
        assertErased("Zebedee", "a secret");

        server.deleteRoom(group.code, Group.ORGANISER);
        assertErased("Zuleika", "Year Four");
    }

    @Test
    void whatAnEarlierVersionLeftInFreePages() throws Exception {
        server.close();
        Files.delete(Path.of(database()));
        try (InputStream released = getClass().getResourceAsStream("/format-4.db")) {
            Files.copy(released, Path.of(database()));
        }
        Databases.execute(database(), """
                PRAGMA secure_delete = OFF;
                INSERT INTO lobbies VALUES ('K7QM2XPA', 1, 1, 1, 1, replace(hex(zeroblob(9000)), '00', 'a secret'));
                DELETE FROM lobbies WHERE code = 'K7QM2XPA'""");
        assertThat(allFiles()).contains("a secret");

        restart(0);

        assertErased("a secret");
    }

    @Test
    void theLogShrinksOnceAnOutsideReaderHasLeft() throws Exception {
        Path log = Path.of(database() + "-wal");
        try (Connection outside = Databases.connect(database());
                Statement reading = outside.createStatement()) {
            reading.execute("BEGIN");
            reading.execute("SELECT count(*) FROM lobbies");
            IntStream.range(0, 100).forEach(each -> server.create(""));
            time.advance(15_000);
            assertHas(server.friends("").play(4), "round: {moves: [4]}");
            assertThat(Files.size(log)).isGreaterThan(200_000);
        }

        eventually(() -> {
            time.advance(15_000);
            assertThat(log).isEmptyFile();
        });
    }
}
