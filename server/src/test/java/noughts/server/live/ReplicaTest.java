package noughts.server.live;

import static noughts.server.live.CounterKind.CODE;
import static noughts.server.live.CounterKind.plus;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Notice;
import noughts.server.common.Refusal;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.StepQueue;
import noughts.server.store.LobbyStore;
import noughts.server.store.NumberCodec;
import noughts.server.store.Repository;
import noughts.server.store.database.StoreException;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.testing.Databases;
import noughts.server.testing.ManualTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A replica on PostgreSQL, whose row another node changes. */
class ReplicaTest {
    private final String database = Databases.newPostgres();
    private final List<String> events = new CopyOnWriteArrayList<>();
    private final StepQueue steps = new StepQueue(Runnable::run, () -> {});
    private LobbyStore opened;
    private Repository<Integer> repository;
    private Replica<Integer> replica;

    @BeforeEach
    void load() throws StoreException {
        opened = LobbyStore.open(database);
        repository = opened.store.repository(new NumberCodec());
        await(repository.insert(CODE, 1, null));
        replica = new Replica<>(
                CODE,
                new CounterKind(repository),
                opened.store.cluster(),
                steps,
                () -> Allowance.unlimited(new ManualTime()),
                new Recorder());
        inStep(replica::ensureFresh);
        assertThat(events).containsExactly("LOAD 1 to 1 []");
        events.clear();
    }

    @AfterEach
    void close() {
        opened.close();
    }

    private <T> T inStep(Supplier<CompletableFuture<T>> work) {
        var result = new CompletableFuture<CompletableFuture<T>>();
        steps.add(() -> {
            CompletableFuture<T> running = work.get();
            result.complete(running);
            return replica.ignoreFailure(running);
        });
        return await(result.thenCompose(running -> running));
    }

    private void elsewhere(Decision<Integer> decision) throws Refusal {
        Snapshot<Integer> row = await(repository.load(CODE)).orElseThrow();
        await(repository.save(row, decision.of(row.state())));
    }

    @Test
    void theLoserOfARaceReportsWhatItMissedAndDecidesAgain() throws Refusal {
        elsewhere(plus(2));

        assertThat(inStep(() -> replica.change(plus(4)))).isEqualTo(Replica.Outcome.STORED);

        assertThat(events).containsExactly("LOAD 1 to 3 [3]", "OWN_CHANGE 3 to 7 [7]");
    }

    @Test
    void aStaleCopyNeitherRefusesNorSaysThatNothingChanged() throws Refusal {
        elsewhere(plus(1));
        assertThat(inStep(
                        () -> replica.change(count -> plus(count == 2 ? 1 : -1).of(count))))
                .isEqualTo(Replica.Outcome.STORED);

        elsewhere(plus(1));
        assertThat(inStep(() -> replica.change(count -> Change.to(count == 4 ? 5 : count))))
                .isEqualTo(Replica.Outcome.STORED);

        assertThat(inStep(() -> replica.change(Change::to))).isEqualTo(Replica.Outcome.UNCHANGED);
        assertThatThrownBy(() -> inStep(() -> replica.change(plus(-1)))).hasRootCauseMessage("a counter only rises");
    }

    @Test
    void aFailedWriteReachesNoListenerAndLeavesTheCopyInDoubt() {
        Databases.execute(database, "ALTER TABLE lobbies ADD CONSTRAINT broken CHECK (format = 1)");

        assertThatThrownBy(() -> inStep(() -> replica.change(plus(1)))).cause().isInstanceOf(Refusal.class);
        assertThat(events).isEmpty();

        eventually(() -> inStep(replica::ensureFresh));
        assertThat(events).containsExactly("LOAD_AFTER_OUTAGE 1 to 1 []");
    }

    @Test
    void anEarlierStateIsARestore() throws Refusal {
        elsewhere(count -> Change.to(0));

        inStep(replica::ensureFresh);

        assertThat(events).containsExactly("restored", "LOAD 0 to 0 []");
    }

    @Test
    void aDeletedRowIsNotFound() {
        Databases.execute(database, "DELETE FROM lobbies");

        assertThatThrownBy(() -> inStep(() -> replica.change(plus(1))))
                .hasRootCauseMessage(Refusal.lobbyNotFound().getMessage());
        assertThat(events).containsExactly("deleted");
    }

    @Test
    void stepsThatWaitTogetherShareOneLoad() {
        var busy = new CompletableFuture<Void>();
        var done = new CompletableFuture<Void>();
        steps.add(() -> busy);
        IntStream.range(0, 10).forEach(each -> steps.add(replica::ensureFresh));
        steps.run(() -> done.complete(null));

        busy.complete(null);
        await(done);

        assertThat(events).containsExactly("LOAD 1 to 1 []");
    }

    private final class Recorder implements Replica.Listener<Integer> {
        @Override
        public List<Notice> noticesFor(Integer before, Integer after) {
            return List.of();
        }

        @Override
        public void updated(StateUpdate<Integer> update) {
            List<Long> entries =
                    update.entries().stream().map(HistoryEntry::seq).toList();
            events.add(update.source() + " " + update.before() + " to " + update.after() + " " + entries);
        }

        @Override
        public void restored() {
            events.add("restored");
        }

        @Override
        public void deleted() {
            events.add("deleted");
        }
    }
}
