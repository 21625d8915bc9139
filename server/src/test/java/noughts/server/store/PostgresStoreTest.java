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

    @Test
    void aWrongPasswordIsNamedButNotShown() {
        assertThatThrownBy(() -> Lobbies.open(location.replace("p%40ss", "hunter2")))
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hunter2");
    }
}
