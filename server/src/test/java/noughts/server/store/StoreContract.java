package noughts.server.store;

import static noughts.server.Wait.await;
import static noughts.server.Wait.eventually;
import static noughts.server.store.Lobbies.change;
import static noughts.server.store.Lobbies.insert;
import static noughts.server.store.Lobbies.load;
import static noughts.server.store.Lobbies.resign;
import static noughts.server.store.Lobbies.save;
import static noughts.server.store.Lobbies.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import noughts.engine.Mark;
import noughts.server.Databases;
import noughts.server.lobby.Code;
import noughts.server.lobby.Command;
import noughts.server.lobby.Entry;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Remark;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What both databases must do alike. */
abstract class StoreContract {
    String location;
    Store store;

    abstract String newLocation();

    /** Keeps the lobbies from being written until the connection closes. */
    abstract void lock(Statement other) throws SQLException;

    @BeforeEach
    void open() throws StoreException {
        location = newLocation();
        store = Lobbies.open(location);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void whatWasStoredIsThereAfterReopening() throws StoreException {
        Stored stored = save(store, insert(store, 1), new Command.Move(1, 4));

        store.close();
        store = Lobbies.open(location);

        assertThat(load(store, stored)).contains(stored);
        assertThat(await(store.load(new Code("00000000")))).isEmpty();
        assertThat(await(store.upkeep().count())).isOne();
    }

    @Test
    void aCodeIsInsertedOnlyOnce() {
        Stored first = insert(store, 1);

        assertThat(await(store.insert(first.lobby()))).isEmpty();
        assertThat(load(store, first)).contains(first);
    }

    @Test
    void aWriteOverAStaleCopyLosesAndLeavesNoHistory() {
        Stored stale = insert(store, 1);
        Stored current = save(store, stale, new Command.Move(1, 4));

        assertThat(await(store.save(stale, change(stale, new Command.Resign(1)))))
                .isEmpty();
        assertThat(load(store, stale)).contains(current);
        assertThat(await(store.rounds(stale.lobby().code()))).isEmpty();
    }

    @Test
    void eachRowOfABatchHasItsOwnResult() {
        List<Stored> lobbies =
                IntStream.range(0, 600).mapToObj(number -> store.insert(Lobbies.local(number))).toList().stream()
                        .map(inserted -> await(inserted).orElseThrow())
                        .toList();

        List<CompletableFuture<Optional<Stored>>> results = IntStream.range(0, 600)
                .mapToObj(number -> {
                    Stored stored = lobbies.get(number);
                    Stored quoted = number % 3 == 0 ? new Stored(stored.lobby(), 7) : stored;
                    return store.save(quoted, change(stored, say("hi")));
                })
                .toList();

        for (int number = 0; number < 600; number++) {
            Optional<Stored> result = await(results.get(number));
            assertThat(result.isEmpty()).isEqualTo(number % 3 == 0);
            assertThat(load(store, lobbies.get(number))).contains(result.orElse(lobbies.get(number)));
        }
    }

    @Test
    void historyKeepsTheLastHundredRoundsAndFiftyLines() throws SQLException {
        Stored stored = insert(store, 1);
        for (int round = 1; round <= 105; round++) {
            stored = save(store, resign(store, stored), say("line \"" + round + "\" \\ {😀}"));
            stored = save(store, stored, new Command.Ready(stored.lobby().turn().number()));
        }

        assertThat(await(store.rounds(stored.lobby().code())))
                .extracting(Entry.Scoresheet::number)
                .isEqualTo(IntStream.rangeClosed(6, 105).boxed().toList());
        assertThat(await(store.chat(stored.lobby(), 0))).hasSize(50);
        assertThat(await(store.chat(stored.lobby(), 104)))
                .containsExactly(new Entry.ChatLine(105, Mark.X, new Remark.Words("line \"105\" \\ {😀}")));
        assertThat(Databases.number(location, "SELECT count(*) FROM entries")).isEqualTo(150);
    }

    @Test
    void theSweepTakesOnlyUntouchedLobbiesAndTheirHistory() throws SQLException {
        Stored old = resign(store, insert(store, 1));
        Stored touched = insert(store, 2);
        Databases.execute(location, "UPDATE lobbies SET touched_at = 1, sweep_from = 1");
        touched = save(store, touched, new Command.Move(1, 4));

        var deleted = new AtomicInteger();
        await(store.upkeep().sweep(Duration.ofDays(30).toMillis(), deleted::addAndGet));

        assertThat(deleted).hasValue(1);
        assertThat(load(store, old)).isEmpty();
        assertThat(load(store, touched)).contains(touched);
        assertThat(Databases.number(location, "SELECT count(*) FROM entries")).isZero();
        assertThat(Databases.number(location, "SELECT count(*) FROM lobbies WHERE sweep_from < 1000"))
                .isZero();
    }

    @Test
    void aSweepDeletesLobbiesWithLongHistoriesOneAtATime() {
        for (int number = 0; number < 3; number++) {
            Stored stored = insert(store, number);
            for (int round = 0; round < 100; round++) {
                stored = resign(store, stored);
                stored = save(
                        store, stored, new Command.Ready(stored.lobby().turn().number()));
            }
        }
        IntStream.range(3, 43).forEach(number -> insert(store, number));
        Databases.execute(location, "UPDATE lobbies SET touched_at = 2, sweep_from = 2");
        Databases.execute(location, "UPDATE lobbies SET sweep_from = 1 WHERE code IN (SELECT code FROM entries)");
        var steps = new ArrayList<Integer>();

        await(store.upkeep().sweep(Duration.ofDays(30).toMillis(), steps::add));

        assertThat(steps).containsExactly(1, 1, 32, 9);
    }

    @Test
    void whileWritesAreKnownToFailTheyAreRefusedWithoutATripToTheDatabase() throws SQLException {
        Stored stored = insert(store, 1);

        try (Connection other = Databases.connect(location);
                Statement statement = other.createStatement()) {
            lock(statement);
            // Were each of these to wait for the lock, they would outlast the test's time limit.
            for (int attempt = 0; attempt < 200; attempt++) {
                assertThatThrownBy(() -> resign(store, stored)).cause().isInstanceOf(Refusal.class);
            }
            eventually(() -> assertThat(load(store, stored)).contains(stored));
        }
    }

    @Test
    void aBlockedWriteFailsAndNeverLandsLater() throws SQLException {
        Stored stored = insert(store, 1);

        try (Connection other = Databases.connect(location);
                Statement statement = other.createStatement()) {
            lock(statement);
            assertThatThrownBy(() -> resign(store, stored)).cause().isInstanceOf(Refusal.class);
            assertThat(await(store.canStore())).isFalse();
        }

        // On PostgreSQL the trial that is under way needs a moment to see that the lock is gone.
        eventually(() -> assertThat(load(store, resign(store, stored))).isPresent());
        assertThat(await(store.canStore())).isTrue();
    }

    @Test
    void finishingCommitsWhatWaitsAndRefusesTheRest() {
        List<CompletableFuture<Optional<Stored>>> waiting = IntStream.range(0, 100)
                .mapToObj(number -> store.insert(Lobbies.local(number)))
                .toList();

        store.finishWrites();

        assertThat(waiting).allSatisfy(write -> assertThat(write).isCompletedWithValueMatching(Optional::isPresent));
        assertThat(store.insert(Lobbies.local(100))).isCompletedExceptionally();
    }

    @Test
    void aDatabaseFromANewerVersionIsRefused() {
        Databases.execute(location, "UPDATE flyway_schema_history SET version = '2' WHERE version = '1'");
        store.close();

        assertThatThrownBy(() -> Lobbies.open(location)).hasMessageContaining("from a newer version");
    }

    @Test
    void theLatestSchemaIsTheLastMigration() throws SQLException {
        assertThat(Databases.number(location, "SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history"))
                .isEqualTo(Schema.LATEST);
    }
}
