package noughts.server;

import static noughts.server.TestServer.ADA;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import org.junit.jupiter.api.Test;

class DatabaseCommandsTest extends OnSqlite {
    private record Ran(int status, String out, String err) {}

    @Test
    void theVersionIsInTheSiteAndTheMetrics() {
        Version version = Version.CURRENT;
        assertThat(version.number()).matches("\\d+\\.\\d+\\.\\d+.*");
        assertThat(server.api("site").get("version").asText()).isEqualTo(version.number());
        assertThat(server.metric("noughts_build_info{commit=\"%s\",version=\"%s\"}"
                        .formatted(version.commit(), version.number())))
                .isEqualTo(1);
    }

    @Test
    void aSecondBackupReplacesTheFirstAndARestoreKeepsWhatItReplaces() throws IOException {
        Friends friends = server.friends("");
        assertThat(run("backup", backup()).status()).isZero();
        JsonNode backedUp = friends.play(4);
        assertThat(run("backup", backup()).out()).contains("Lobbies, tables and rooms: 1.");
        JsonNode latest = friends.play(0);
        String key = server.api("site").get("pushKey").asText();

        assertThat(run("restore", backup()).err()).contains("in use by another Noughts process");
        server.close();
        Ran restore = run("restore", backup());
        restart(0);

        assertThat(server.enter(friends.code(), ADA).state()).isEqualTo(backedUp);
        assertThat(server.api("site").get("pushKey").asText()).isEqualTo(key);
        server.close();
        String kept = restore.out().replaceFirst("(?s).*kept as (.*)\\R", "$1").strip();
        assertThat(run("restore", kept).status()).isZero();
        restart(0);
        assertThat(server.enter(friends.code(), ADA).state()).isEqualTo(latest);
        assertThat(namesIn(folder)).noneMatch(name -> name.contains("partial"));
    }

    @Test
    void aRestoreRefusesWhatIsNotAWholeNoughtsDatabaseAndChangesNothing() throws IOException {
        server.create("");
        run("backup", backup());
        server.close();
        byte[] whole = Files.readAllBytes(Path.of(backup()));
        byte[] live = Files.readAllBytes(Path.of(database()));
        byte[] holed = whole.clone();
        Arrays.fill(holed, whole.length - 4096, whole.length, (byte) 7);
        Map<String, String> causes = Map.of(
                file("empty", new byte[0]), "not a Noughts database",
                file("text", new byte[5000]), "not a database",
                file("cut", Arrays.copyOf(whole, whole.length / 2)), "corrupt",
                file("holed", holed), "corrupt",
                changed(file("other", new byte[0]), "CREATE TABLE recipes (name)"), "not a Noughts database",
                changed(file("part", whole), "DROP TABLE entries"), "lacks the table entries",
                changed(file("newer", whole), "UPDATE flyway_schema_history SET version = '99'"), "newer version",
                folder.resolve("missing").toString(), "there is no file",
                database(), "the database itself");

        causes.forEach((file, cause) -> {
            Ran ran = run("restore", file);
            assertThat(ran.err()).as(file).contains(cause);
            assertThat(ran.status()).isEqualTo(1);
        });

        assertThat(Path.of(database())).hasBinaryContent(live);
        assertThat(namesIn(folder)).noneMatch(name -> name.contains("partial") || name.contains("before-restore"));
    }

    @Test
    void aBackupThatFailsLeavesTheLastOneAndNeverOverwritesTheDatabase() throws IOException {
        server.create("");
        run("backup", backup());
        byte[] last = Files.readAllBytes(Path.of(backup()));
        for (String suffix : List.of("", "-wal", ".lock")) {
            assertThat(run("backup", database() + suffix).err()).contains("give the backup another name");
        }
        assertThat(run("backup", folder.toString()).err()).contains("is a folder");
        server.close();
        changed(database(), "DROP TABLE entries");

        assertThat(run("backup", backup()).status()).isEqualTo(1);

        assertThat(Path.of(backup())).hasBinaryContent(last);
        assertThat(namesIn(Path.of(backup()).getParent())).containsExactly("noughts's copy.db");
    }

    @Test
    void aDatabaseOfAnEarlierReleaseIsBackedUpAndRestoredWithoutBeingMigrated() throws IOException, SQLException {
        String old = Files.copy(Path.of("../e2e/system/releases/4974e92/sqlite.db"), folder.resolve("old.db"))
                .toString();
        String fresh = folder.resolve("new/noughts.db").toString();

        assertThat(run("backup", backup(), "--database", old).status()).isZero();
        assertThat(run("restore", backup(), "--database", fresh).out()).doesNotContain("kept as");

        String lobbies = "SELECT count(*) FROM lobbies";
        assertThat(Databases.number(fresh, lobbies)).isPositive().isEqualTo(Databases.number(old, lobbies));
        assertThat(Databases.number(fresh, "SELECT max(version) FROM flyway_schema_history"))
                .isEqualTo(1);
    }

    @Test
    void forPostgresTheyNameTheRightToolAndNotThePassword() {
        String url = "postgres://noughts:secret@127.0.0.1:1/noughts";

        assertThat(run("backup", backup(), "--database", url).err())
                .contains("pg_dump")
                .doesNotContain("secret");
        assertThat(run("restore", backup(), "--database", url).err())
                .contains("pg_restore")
                .doesNotContain("secret");
    }

    @Test
    void statusCountsWhatIsStoredAndWhatChangedLately() {
        assertThat(run("status").out()).contains("Last change: none", "Lobbies: 0 ");
        List<String> codes = List.of(server.create(""), server.create(""), server.create(""), server.createRoom(""));
        List<Integer> hoursAgo = List.of(3, 50, 400, 5);
        for (int index = 0; index < codes.size(); index++) {
            long touchedAt = System.currentTimeMillis() - hoursAgo.get(index) * 3_600_000L;
            changed(
                    database(),
                    "UPDATE lobbies SET touched_at = " + touchedAt + " WHERE code = '" + codes.get(index) + "'");
        }

        assertThat(run("status").out())
                .containsPattern("Database size: 0\\.\\d MB")
                .contains(
                        "3 hours ago",
                        "Lobbies: 3 (changed in the last hour: 0, day: 1, week: 2)",
                        "Rooms: 1 (changed in the last hour: 0, day: 1, week: 1)",
                        "Tables in rooms: 0 ");
    }

    private Ran run(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.commandLine(Map.of("NOUGHTS_DATABASE", database()))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Ran(status, out.toString(), err.toString());
    }

    private String backup() {
        return folder.resolve("backups/noughts's copy.db").toString();
    }

    private String file(String name, byte[] content) throws IOException {
        return Files.write(folder.resolve(name), content).toString();
    }

    private static String changed(String file, String sql) {
        Databases.execute(file, sql);
        return file;
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
