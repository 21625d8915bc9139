package noughts.server.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import noughts.server.store.LobbyStore;
import noughts.server.store.StoreContract;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import noughts.server.testing.Databases;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    protected String newLocation() {
        return folder.resolve("new folder/100% #1.db").toString();
    }

    @Override
    protected void lock(Statement other) throws SQLException {
        other.execute("BEGIN IMMEDIATE");
    }

    private static void assertRefusedUntouched(Path file, String why) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> LobbyStore.open(file.toString()))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll(file.toString(), why)
                .hasMessageNotContaining("\n");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void writesGoToAWriteAheadLogThatIsSyncedInFull() throws Exception {
        try (SqliteFile file = SqliteFile.claim(folder.resolve("other.db"));
                Connection connection = file.connect()) {
            assertThat(Sql.number(connection, "PRAGMA synchronous")).isEqualTo(2);
            assertThat(Sql.query(connection, "PRAGMA journal_mode", row -> row.getString(1)))
                    .containsExactly("wal");
        }
    }

    @Test
    void aNewFileGetsSmallPages() throws SQLException {
        assertThat(Databases.number(location, "PRAGMA page_size")).isEqualTo(2048);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadANewDatabase() throws IOException {
        lobbies.insert(1);

        for (String suffix : List.of("", "-wal", "-shm", ".lock")) {
            assertThat(modeOf(location + suffix)).as(suffix).isEqualTo("rw-------");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatExistsKeepsItsMode() throws Exception {
        lobbies.close();
        Files.setPosixFilePermissions(Path.of(location), PosixFilePermissions.fromString("rw-r-----"));

        SqliteFile.claim(Path.of(location)).close();

        assertThat(modeOf(location)).isEqualTo("rw-r-----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToNoFileGetsANewDatabaseAtItsTarget() throws Exception {
        Path target = folder.resolve("target.db");

        SqliteFile.claim(Files.createSymbolicLink(folder.resolve("link.db"), target))
                .close();

        assertThat(modeOf(target.toString())).isEqualTo("rw-------");
    }

    private static String modeOf(String file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(Path.of(file)));
    }

    @Test
    void aFileWithOtherPagesKeepsThemAndALogOfTheSameLength() throws Exception {
        lobbies.close();
        Databases.execute(location, "PRAGMA journal_mode = DELETE; PRAGMA page_size = 4096; VACUUM");

        try (SqliteFile file = SqliteFile.claim(Path.of(location));
                Connection connection = file.connect()) {
            assertThat(Sql.number(connection, "PRAGMA page_size")).isEqualTo(4096);
            assertThat(Sql.number(connection, "PRAGMA wal_autocheckpoint")).isEqualTo(4096);
        }
    }

    @Test
    void aFileInUseIsRefusedUnderAnyName() throws IOException {
        assertRefusedUntouched(Files.createSymbolicLink(folder.resolve("link.db"), Path.of(location)), "in use");
    }

    @Test
    void aDamagedForeignOrNewerFileIsRefusedAndLeftUntouched() throws IOException {
        IntStream.range(0, 100).forEach(number -> lobbies.insert(number));
        lobbies.close();
        byte[] good = Files.readAllBytes(Path.of(location));
        byte[] scribbled = good.clone();
        Arrays.fill(scribbled, good.length - 8192, good.length, (byte) 7);
        Path foreign = folder.resolve("foreign.db");
        Databases.execute(foreign.toString(), "CREATE TABLE recipes (name TEXT)");
        Databases.execute(location, "UPDATE flyway_schema_history SET version = '99'");

        assertRefusedUntouched(Files.writeString(folder.resolve("text.db"), "a letter".repeat(99)), "not a database");
        assertRefusedUntouched(Files.write(folder.resolve("cut.db"), Arrays.copyOf(good, good.length / 2)), "corrupt");
        assertRefusedUntouched(Files.write(folder.resolve("scribbled.db"), scribbled), "corrupt");
        assertRefusedUntouched(foreign, "another program");
        assertRefusedUntouched(Path.of(location), "newer version");
    }

    @Test
    void anEmptyFileBecomesADatabase() throws Exception {
        try (LobbyStore fresh =
                LobbyStore.open(Files.createFile(folder.resolve("empty.db")).toString())) {
            assertThat(fresh.load(fresh.insert(1))).isPresent();
        }
    }
}
