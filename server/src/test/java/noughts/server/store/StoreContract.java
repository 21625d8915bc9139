package noughts.server.store;

import static noughts.server.store.LobbyStore.change;
import static noughts.server.store.LobbyStore.say;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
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
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.store.database.Schema;
import noughts.server.store.database.StoreException;
import noughts.server.store.format.LobbyCodec;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.testing.Databases;
import noughts.server.testing.Wait;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What both databases must do alike. */
public abstract class StoreContract {
    protected String location;
    protected LobbyStore lobbies;

    protected abstract String newLocation();

    /** Keeps the lobbies from being written until the connection closes. */
    protected abstract void lock(Statement other) throws SQLException;

    @BeforeEach
    void open() throws StoreException {
        location = newLocation();
        lobbies = LobbyStore.open(location);
    }

    @AfterEach
    void close() {
        lobbies.close();
    }

    @Test
    void whatWasStoredIsThereAfterReopening() throws StoreException {
        Snapshot<Lobby> stored = lobbies.save(lobbies.insert(1), new Command.Move(1, 4));

        lobbies.close();
        lobbies = LobbyStore.open(location);

        assertThat(lobbies.load(stored)).contains(stored);
        assertThat(await(lobbies.repository.load(new Code("00000000")))).isEmpty();
        assertThat(await(lobbies.store.housekeeping().count())).isOne();
    }

    @Test
    void eachRowAndEntryOfABatchKeepsItsOwnFormat() throws SQLException {
        Repository<Integer> numbers = lobbies.store.repository(new NumberCodec());

        IntStream.rangeClosed(1, 20)
                .mapToObj(number -> numbers.insert(new Code("C" + number), 0, null)
                        .thenCompose(
                                zero -> numbers.save(zero.orElseThrow(), new Change<>(number, () -> number + 100))))
                .toList()
                .forEach(Wait::await);

        assertThat(Databases.number(location, """
                        SELECT count(*) FROM lobbies l JOIN entries e USING (code)
                        WHERE code = 'C' || l.format AND e.format = l.format + 100""")).isEqualTo(20);
    }

    @Test
    void aCrowdOfWritesWaitsAndNoneIsRefused() {
        Repository<Integer> numbers = lobbies.store.repository(new NumberCodec());
        var writerIsHeld = new CompletableFuture<Void>();
        var crowdIsWaiting = new CompletableFuture<Void>();
        Thread test = Thread.currentThread();
        // What follows a write runs on the writer's thread, unless the write was over first.
        for (int tries = 0; !writerIsHeld.isDone(); tries++) {
            await(CompletableFuture.anyOf(
                    writerIsHeld, numbers.insert(new Code("H" + tries), 0, null).thenRun(() -> {
                        if (!Thread.currentThread().equals(test)) {
                            writerIsHeld.complete(null);
                            crowdIsWaiting.join();
                        }
                    })));
        }

        var crowd = IntStream.range(0, 33_000)
                .mapToObj(number -> numbers.insert(new Code("C" + number), 0, null))
                .toList();
        crowdIsWaiting.complete(null);

        assertThat(crowd.stream().map(Wait::await).filter(Optional::isPresent).count())
                .isEqualTo(33_000);
    }

    @Test
    void aCodeIsInsertedOnlyOnce() {
        Snapshot<Lobby> first = lobbies.insert(1);

        assertThat(await(lobbies.tryInsert(first.state()))).isEmpty();
        assertThat(lobbies.load(first)).contains(first);
    }

    @Test
    void aWriteOverAStaleCopyLosesAndLeavesNoHistory() {
        Snapshot<Lobby> stale = lobbies.insert(1);
        Snapshot<Lobby> current = lobbies.save(stale, new Command.Move(1, 4));

        assertThat(await(lobbies.repository.save(stale, change(stale, new Command.Resign(1)))))
                .isEmpty();
        assertThat(lobbies.load(stale)).contains(current);
        assertThat(lobbies.history(stale, LobbyCodec.ROUNDS, 0)).isEmpty();
    }

    @Test
    void eachRowOfABatchHasItsOwnResult() {
        List<Snapshot<Lobby>> all =
                IntStream.range(0, 600)
                        .mapToObj(number -> lobbies.tryInsert(LobbyStore.local(number)))
                        .toList()
                        .stream()
                        .map(inserted -> await(inserted).orElseThrow())
                        .toList();

        List<CompletableFuture<Optional<Snapshot<Lobby>>>> results = IntStream.range(0, 600)
                .mapToObj(number -> {
                    Snapshot<Lobby> stored = all.get(number);
                    Snapshot<Lobby> quoted = number % 3 == 0
                            ? new Snapshot<>(stored.code(), stored.state(), 7, Presence.NOBODY, 0)
                            : stored;
                    return lobbies.repository.save(quoted, change(stored, say("hi")));
                })
                .toList();

        for (int number = 0; number < 600; number++) {
            Optional<Snapshot<Lobby>> result = await(results.get(number));
            assertThat(result.isEmpty()).isEqualTo(number % 3 == 0);
            assertThat(lobbies.load(all.get(number))).contains(result.orElse(all.get(number)));
        }
    }

    @Test
    void historyKeepsTheLastHundredRoundsAndFiftyChatMessages() throws SQLException {
        Snapshot<Lobby> stored = lobbies.insert(1);
        for (int round = 1; round <= 105; round++) {
            stored = lobbies.save(lobbies.resign(stored), say("line \"" + round + "\" \\ {😀}"));
            stored =
                    lobbies.save(stored, new Command.Ready(stored.state().turn().number()));
        }

        assertThat(lobbies.history(stored, LobbyCodec.ROUNDS, 0))
                .extracting(LobbyEntry.Scoresheet::number)
                .isEqualTo(IntStream.rangeClosed(6, 105).boxed().toList());
        assertThat(lobbies.history(stored, LobbyCodec.CHAT, 0)).hasSize(50);
        assertThat(lobbies.history(stored, LobbyCodec.CHAT, 104))
                .containsExactly(
                        new LobbyEntry.ChatMessage(105, Mark.X, new ChatContent.Words("line \"105\" \\ {😀}")));
        assertThat(Databases.number(location, "SELECT count(*) FROM entries")).isEqualTo(150);
    }

    @Test
    void theSweepTakesOnlyUntouchedLobbiesAndTheirHistory() throws SQLException {
        Snapshot<Lobby> old = lobbies.resign(lobbies.insert(1));
        Snapshot<Lobby> touched = lobbies.insert(2);
        Databases.execute(location, "UPDATE lobbies SET touched_at = 1, sweep_from = 1");
        touched = lobbies.save(touched, new Command.Move(1, 4));

        var deleted = new AtomicInteger();
        await(lobbies.store.housekeeping().sweep(Duration.ofDays(30).toMillis(), deleted::addAndGet));

        assertThat(deleted).hasValue(1);
        assertThat(lobbies.load(old)).isEmpty();
        assertThat(lobbies.load(touched)).contains(touched);
        assertThat(Databases.number(location, "SELECT count(*) FROM entries")).isZero();
        assertThat(Databases.number(location, "SELECT count(*) FROM lobbies WHERE sweep_from < 1000"))
                .isZero();
    }

    @Test
    void aSweepDeletesLobbiesWithLongHistoriesAFewAtATime() {
        for (int number = 0; number < 5; number++) {
            Snapshot<Lobby> stored = lobbies.insert(number);
            for (int round = 0; round < 100; round++) {
                stored = lobbies.resign(stored);
                stored = lobbies.save(
                        stored, new Command.Ready(stored.state().turn().number()));
            }
        }
        IntStream.range(5, 45).forEach(number -> lobbies.insert(number));
        Databases.execute(location, "UPDATE lobbies SET touched_at = 2, sweep_from = 2");
        Databases.execute(location, "UPDATE lobbies SET sweep_from = 1 WHERE code IN (SELECT code FROM entries)");
        var steps = new ArrayList<Integer>();

        await(lobbies.store.housekeeping().sweep(Duration.ofDays(30).toMillis(), steps::add));

        assertThat(steps).containsExactly(4, 32, 9);
    }

    @Test
    void whileWritesAreKnownToFailTheyAreRefusedWithoutATripToTheDatabase() throws SQLException {
        Snapshot<Lobby> stored = lobbies.insert(1);

        try (Connection other = Databases.connect(location);
                Statement statement = other.createStatement()) {
            lock(statement);
            // Were each of these to wait for the lock, they would outlast the test's time limit.
            for (int attempt = 0; attempt < 200; attempt++) {
                assertThatThrownBy(() -> lobbies.resign(stored)).cause().isInstanceOf(Refusal.class);
            }
            eventually(() -> assertThat(lobbies.load(stored)).contains(stored));
        }
    }

    @Test
    void aBlockedWriteFailsAndNeverLandsLater() throws SQLException {
        Snapshot<Lobby> stored = lobbies.insert(1);

        try (Connection other = Databases.connect(location);
                Statement statement = other.createStatement()) {
            lock(statement);
            assertThatThrownBy(() -> lobbies.resign(stored)).cause().isInstanceOf(Refusal.class);
            assertThatThrownBy(() -> await(lobbies.store.readiness().check()))
                    .cause()
                    .isInstanceOf(Refusal.class);
        }

        // On PostgreSQL the trial that is under way needs a moment to see that the lock is gone.
        eventually(() -> assertThat(lobbies.load(lobbies.resign(stored))).isPresent());
        assertThat(lobbies.store.readiness().check()).succeedsWithin(Duration.ofSeconds(Wait.SECONDS));
    }

    @Test
    void finishingCommitsWhatWaitsAndRefusesTheRest() {
        List<CompletableFuture<Optional<Snapshot<Lobby>>>> waiting = IntStream.range(0, 100)
                .mapToObj(number -> lobbies.tryInsert(LobbyStore.local(number)))
                .toList();

        lobbies.store.finishWrites();

        assertThat(waiting).allSatisfy(write -> assertThat(write).isCompletedWithValueMatching(Optional::isPresent));
        assertThat(lobbies.tryInsert(LobbyStore.local(100))).isCompletedExceptionally();
    }

    @Test
    void aDatabaseFromANewerVersionIsRefused() {
        Databases.execute(location, "UPDATE flyway_schema_history SET version = '99' WHERE version = '1'");
        lobbies.close();

        assertThatThrownBy(() -> LobbyStore.open(location)).hasMessageContaining("from a newer version");
    }

    @Test
    void theLatestSchemaIsTheLastMigration() throws SQLException {
        assertThat(Databases.number(location, "SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history"))
                .isEqualTo(Schema.LATEST);
    }

    @Test
    void theLastFiftyTypedMessagesAreKeptWhateverComesBetweenThem() {
        Snapshot<Lobby> lobby = lobbies.insert(1);
        for (int message = 1; message <= 60; message++) {
            lobby = lobbies.save(lobby, say("line " + message));
            lobby = lobbies.save(lobby, new Command.Say(ChatContent.Reaction.WOW));
        }

        assertThat(lobbies.history(lobby, LobbyCodec.CHAT, 0))
                .hasSizeLessThanOrEqualTo(100)
                .filteredOn(LobbyEntry.ChatMessage::isTyped)
                .extracting(LobbyEntry.ChatMessage::content)
                .isEqualTo(IntStream.rangeClosed(11, 60)
                        .mapToObj(message -> new ChatContent.Words("line " + message))
                        .toList());
    }
}
