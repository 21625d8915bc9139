package noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.testing.Wait.await;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.store.LobbyStore;
import noughts.server.store.NumberCodec;
import noughts.server.store.Repository;
import noughts.server.store.Store;
import noughts.server.store.database.StoreException;
import noughts.server.store.rows.Write.MakerId;
import noughts.server.testing.Databases;
import noughts.server.testing.ManualTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The whole runtime, tested with {@link CounterKind}. */
class LiveEntitiesTest {
    private final String database = Databases.newPostgres();
    private final ManualTime time = new ManualTime();
    private final List<LobbyStore> stores = new ArrayList<>();

    private LiveEntities<Integer, Integer> node(long mostQueuedBytes) throws StoreException {
        stores.add(LobbyStore.open(database));
        Store store = stores.get(stores.size() - 1).store;
        Repository<Integer> repository = store.repository(new NumberCodec());
        await(repository.insert(CounterKind.CODE, 1, null));
        return new LiveEntities<>(
                new CounterKind(repository),
                new Node(store.cluster(), time, mostQueuedBytes, new SimpleMeterRegistry()));
    }

    @AfterEach
    void close() {
        stores.forEach(LobbyStore::close);
    }

    @Test
    void commandsAndTimersReachSessionsOnEveryNode() throws Exception {
        LiveEntities<Integer, Integer> here = node(1 << 20);
        var ada = new RecordingClient();
        var ben = new RecordingClient();
        ClientSession sender = here.openSession(CounterKind.CODE, null, ada);
        eventually(() -> assertThat(time.pending()).isOne());
        time.advance(1000);
        eventually(() -> assertThat(ada.received).containsExactly("1", "2"));
        node(1 << 20).openSession(CounterKind.CODE, null, ben);
        eventually(() -> assertThat(ben.received).containsExactly("2"));

        sender.receive("-1");
        sender.receive("5");

        eventually(() -> assertThat(ada.received).containsExactly("1", "2", "NOT_ALLOWED", "7"));
        eventually(() -> assertThat(ben.received).containsExactly("2", "7"));
        sender.leave();
        eventually(() -> assertThat(here.size() + time.pending()).isZero());
    }

    @Test
    void aFloodIsRefusedAndFollowedByAStateWhileAQuietSessionIsStillServed() throws Exception {
        LiveEntities<Integer, Integer> node = node(8192);
        var flood = new RecordingClient();
        var quiet = new RecordingClient();
        ClientSession flooder = node.openSession(CounterKind.CODE, null, flood);
        ClientSession player = node.openSession(CounterKind.CODE, null, quiet);
        eventually(() -> assertThat(quiet.received).containsExactly("1"));

        try (Connection other = Databases.connect(database);
                Statement lock = other.createStatement()) {
            lock.execute("BEGIN; LOCK TABLE lobbies");
            for (int message = 0; message < 100; message++) {
                flooder.receive("1");
            }
            player.receive("1000");
        }

        int accepted = 100 - Collections.frequency(flood.received, "UNAVAILABLE");
        // Half of the limit on queued bytes holds 15, and one more may have been running.
        assertThat(accepted).isBetween(15, 16);
        String afterFlood = Integer.toString(1 + accepted);
        eventually(
                () -> assertThat(flood.received).endsWith(afterFlood, afterFlood, Integer.toString(1001 + accepted)));
        assertThat(quiet.received).doesNotContain("UNAVAILABLE");
    }

    @Test
    void whatHasBeenQueuedByAnAddressThatHasUsedItsAllowanceIsRefused() throws Exception {
        LiveEntities<Integer, Integer> node = node(1 << 20);
        var heavy = new RecordingClient();
        ClientSession session = node.openSession(CounterKind.CODE, null, heavy);
        eventually(() -> assertThat(heavy.received).containsExactly("1"));

        heavy.allowance.chargeWrite(16_000_000);
        session.receive("1");
        node.openSession(CounterKind.CODE, null, heavy);

        eventually(() -> assertThat(heavy.received).containsExactly("1", "RATE_LIMITED", "dismissed"));
    }

    private static final class RecordingClient implements Client {
        final List<String> received = new CopyOnWriteArrayList<>();
        final Allowance allowance = new Allowance(new MakerId(1), new ManualTime());

        @Override
        public void send(byte[] message) {
            received.add(new String(message, UTF_8));
        }

        @Override
        public void refuse(Refusal refusal) {
            received.add(refusal.reason().name());
        }

        @Override
        public void dismiss(Refusal refusal) {
            received.add("dismissed");
        }

        @Override
        public void closeAsDeleted() {
            received.add("dismissed");
        }

        @Override
        public void closeToReconnect() {
            received.add("start over");
        }

        @Override
        public boolean isSilent() {
            return false;
        }

        @Override
        public boolean mayLookUp() {
            return true;
        }

        @Override
        public Allowance allowance() {
            return allowance;
        }
    }
}
