package noughts.server.store.postgres;

import static noughts.server.testing.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import noughts.server.lobby.Lobby;
import noughts.server.store.LobbyStore;
import noughts.server.store.StoreContract;
import noughts.server.store.database.Database;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.store.rows.Write;
import noughts.server.testing.Databases;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

class PostgresStoreTest extends StoreContract {
    @Override
    protected String newLocation() {
        return Databases.newPostgres();
    }

    @Override
    protected void lock(Statement other) throws SQLException {
        other.execute("BEGIN; LOCK TABLE lobbies IN EXCLUSIVE MODE");
    }

    @Test
    void nodesThatStartTogetherMigrateOnce() throws Exception {
        String empty = Databases.newPostgres();
        Databases.execute(empty, "CREATE TABLE left_by_the_provider (id INTEGER)");
        ExecutorService threads = Executors.newFixedThreadPool(4);
        Callable<LobbyStore> start = () -> LobbyStore.open(empty);

        for (Future<LobbyStore> started : threads.invokeAll(Collections.nCopies(4, start))) {
            started.get().close();
        }
        threads.shutdown();

        assertThat(Databases.number(empty, "SELECT count(*) FROM flyway_schema_history WHERE version = '1'"))
                .isOne();
    }

    @Test
    void nodesThatWriteTheSameRowsInOppositeOrdersDoNotDeadlockAndOneWinsEach() throws StoreException {
        List<Snapshot<Lobby>> all = IntStream.range(0, 200)
                .mapToObj(number -> lobbies.insert(number))
                .toList();
        try (LobbyStore other = LobbyStore.open(location)) {
            for (int round = 0; round < 20; round++) {
                var results = new ArrayList<CompletableFuture<Optional<Snapshot<Lobby>>>>();
                for (int i = 0; i < 200; i++) {
                    results.add(
                            lobbies.repository.save(all.get(i), LobbyStore.change(all.get(i), LobbyStore.say("a"))));
                    results.add(other.repository.save(
                            all.get(199 - i), LobbyStore.change(all.get(199 - i), LobbyStore.say("b"))));
                }
                all = results.stream().flatMap(result -> await(result).stream()).toList();
                assertThat(all)
                        .hasSize(200)
                        .extracting(stored -> stored.state().code())
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void aBatchSendsOneNotification() throws Exception {
        List<Write> batch = IntStream.range(0, Database.LARGEST_BATCH)
                .mapToObj(number -> lobbies.insert(number))
                .map(stored -> new Write(
                        stored.code(),
                        "lobby",
                        stored.stamp(),
                        stored.stamp() + 1,
                        0,
                        new Encoded(1, ""),
                        null,
                        List.of(),
                        Write.Origin.NONE))
                .toList();
        try (Connection listening = Databases.connect(location);
                Postgres database = PostgresOpener.migrated(PostgresUrl.parse(location))) {
            Sql.update(listening, "LISTEN noughts");

            database.commit(batch);

            assertThat(listening.unwrap(PGConnection.class).getNotifications(20_000))
                    .singleElement()
                    .satisfies(notification ->
                            assertThat(notification.getParameter().split(" ")).hasSize(1 + Database.LARGEST_BATCH));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "7", "2.1"})
    void anotherApplicationsMigrationHistoryIsLeftAlone(String theirVersion) throws Exception {
        String shared = Databases.newPostgres();
        Databases.execute(shared, "CREATE TABLE flyway_schema_history (version TEXT, script TEXT, success BOOLEAN)");
        Databases.execute(
                shared, "INSERT INTO flyway_schema_history VALUES ('" + theirVersion + "', 'V__recipes.sql', true)");
        Snapshot<Lobby> stored;
        try (LobbyStore first = LobbyStore.open(shared)) {
            stored = first.insert(1);
        }

        try (LobbyStore again = LobbyStore.open(shared)) {
            assertThat(again.load(stored)).contains(stored);
        }
        assertThat(Databases.number(shared, "SELECT count(*) FROM flyway_schema_history"))
                .isOne();
    }

    @Test
    void aDatabasesLaxOrStrictDefaultsDoNotApplyToCommits() throws Exception {
        String name = location.substring(location.lastIndexOf('/') + 1);
        Databases.execute(location, """
                ALTER DATABASE %1$s SET synchronous_commit = off;
                ALTER DATABASE %1$s SET default_transaction_isolation = serializable;
                CREATE TABLE seen (settings TEXT);
                CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    INSERT INTO seen
                    SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation');
                    RETURN NULL;
                END $$;
                CREATE CONSTRAINT TRIGGER at_commit AFTER UPDATE ON lobbies INITIALLY DEFERRED
                    FOR EACH ROW EXECUTE FUNCTION note()""".formatted(name));

        try (LobbyStore lax = LobbyStore.open(location)) {
            Snapshot<Lobby> stored = lax.insert(1);
            // Enough for the driver to switch to prepared statements.
            for (int message = 0; message < 20; message++) {
                stored = lax.save(stored, LobbyStore.say("hi"));
            }
        }

        assertThat(Databases.number(location, "SELECT count(*) FROM seen WHERE settings = 'on, read committed'"))
                .isEqualTo(20);
    }

    @Test
    void aWrongPasswordIsNamedButNotShown() {
        assertThatThrownBy(() -> LobbyStore.open(location.replace("p%40ss", "hunter2")))
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aReleasedDatabasesTablesAreGivenTheirRooms(@TempDir Path folder) throws Exception {
        String released = Databases.newPostgres();
        Flyway.configure()
                .dataSource(PostgresUrl.parse(released).source())
                .locations("classpath:migrations/postgresql")
                .target("1")
                .load()
                .migrate();
        Path file = Files.copy(Path.of("src/test/resources/format-4.db"), folder.resolve("format-4.db"));
        try (Connection from = Databases.connect(file.toString());
                Connection to = Databases.connect(released)) {
            Sql.RowReader<Object[]> columns = row -> new Object[] {row.getString(1), row.getInt(2), row.getString(3)};
            for (Object[] row : Sql.query(from, "SELECT code, format, data FROM lobbies", columns)) {
                Sql.update(to, "INSERT INTO lobbies VALUES (?, 1, 1, 1, ?, ?)", row);
            }
        }
        assertThatThrownBy(() -> PostgresOpener.withoutMigrating(PostgresUrl.parse(released)))
                .hasMessageContaining("start the server once");

        LobbyStore.open(released).close();

        assertThat(Databases.number(released, "SELECT count(*) FROM lobbies WHERE parent = data::json ->> 'room'"))
                .isPositive()
                .isEqualTo(Databases.number(released, "SELECT count(*) FROM lobbies WHERE format = 3"));
        assertThat(Databases.number(released, "SELECT count(*) FROM lobbies WHERE kind = 'room'"))
                .isEqualTo(4);
    }
}
