package noughts.server.store;

import static noughts.server.Wait.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import noughts.server.Databases;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

class PostgresStoreTest extends StoreContract {
    @Override
    String newLocation() {
        return Databases.newPostgres();
    }

    @Override
    void lock(Statement other) throws SQLException {
        other.execute("BEGIN; LOCK TABLE lobbies IN EXCLUSIVE MODE");
    }

    @Test
    void nodesThatStartTogetherMigrateOnce() throws Exception {
        String empty = Databases.newPostgres();
        Databases.execute(empty, "CREATE TABLE left_by_the_provider (id INTEGER)");
        ExecutorService threads = Executors.newFixedThreadPool(4);
        Callable<Store> start = () -> Lobbies.open(empty);

        for (Future<Store> started : threads.invokeAll(Collections.nCopies(4, start))) {
            started.get().close();
        }
        threads.shutdown();

        assertThat(Databases.number(empty, "SELECT count(*) FROM flyway_schema_history WHERE version = '1'"))
                .isOne();
    }

    @Test
    void nodesThatWriteTheSameRowsInOppositeOrdersDoNotDeadlockAndOneWinsEach() throws StoreException {
        List<Stored> lobbies = IntStream.range(0, 200)
                .mapToObj(number -> Lobbies.insert(store, number))
                .toList();
        try (Store other = Lobbies.open(location)) {
            for (int round = 0; round < 20; round++) {
                var results = new ArrayList<CompletableFuture<Optional<Stored>>>();
                for (int i = 0; i < 200; i++) {
                    results.add(store.save(lobbies.get(i), Lobbies.change(lobbies.get(i), Lobbies.say("a"))));
                    results.add(
                            other.save(lobbies.get(199 - i), Lobbies.change(lobbies.get(199 - i), Lobbies.say("b"))));
                }
                lobbies = results.stream()
                        .flatMap(result -> await(result).stream())
                        .toList();
                assertThat(lobbies)
                        .hasSize(200)
                        .extracting(stored -> stored.lobby().code())
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void aBatchSendsOneNotification() throws Exception {
        List<Write> batch = IntStream.range(0, Batcher.LARGEST)
                .mapToObj(number -> Lobbies.insert(store, number))
                .map(stored ->
                        new Write(stored.lobby().code().value(), stored.stamp(), stored.stamp() + 1, 0, "", null))
                .toList();
        try (Connection listening = Databases.connect(location);
                Postgres database = Postgres.open(PostgresUrl.parse(location))) {
            Sql.update(listening, "LISTEN noughts");

            database.commit(batch);

            assertThat(listening.unwrap(PGConnection.class).getNotifications(20_000))
                    .singleElement()
                    .satisfies(
                            heard -> assertThat(heard.getParameter().split(" ")).hasSize(1 + Batcher.LARGEST));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "7", "2.1"})
    void anotherApplicationsMigrationHistoryIsLeftAlone(String theirVersion) throws Exception {
        String shared = Databases.newPostgres();
        Databases.execute(shared, "CREATE TABLE flyway_schema_history (version TEXT, script TEXT, success BOOLEAN)");
        Databases.execute(
                shared, "INSERT INTO flyway_schema_history VALUES ('" + theirVersion + "', 'V__recipes.sql', true)");
        Stored stored;
        try (Store first = Lobbies.open(shared)) {
            stored = Lobbies.insert(first, 1);
        }

        try (Store again = Lobbies.open(shared)) {
            assertThat(Lobbies.load(again, stored)).contains(stored);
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

        try (Store lax = Lobbies.open(location)) {
            Stored stored = Lobbies.insert(lax, 1);
            // Enough for the driver to switch to prepared statements.
            for (int line = 0; line < 20; line++) {
                stored = Lobbies.save(lax, stored, Lobbies.say("hi"));
            }
        }

        assertThat(Databases.number(location, "SELECT count(*) FROM seen WHERE settings = 'on, read committed'"))
                .isEqualTo(20);
    }

    @Test
    void aWrongPasswordIsNamedButNotShown() {
        assertThatThrownBy(() -> Lobbies.open(location.replace("p%40ss", "hunter2")))
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hunter2");
    }
}
