package noughts.server.live;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.Replica.Decision;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.allowance.QueuedBytesLimit;
import noughts.server.live.async.StepQueue;
import noughts.server.store.database.Cluster;
import noughts.server.store.rows.Row.RowStatus;
import org.jspecify.annotations.Nullable;

/** The entities of one kind that are live on this node. Each stays live while it has a session or a subscription. */
public final class LiveEntities<S, C> {
    /** A hello that waits keeps its socket in memory, even after that has closed. */
    private static final int HELLO_BYTES = 2048;

    private record Held<S, C>(LiveEntity<S, C> entity, int holders) {}

    private final Map<Code, Held<S, C>> live = new ConcurrentHashMap<>();
    private final EntityKind<S, C> kind;
    private final Node node;

    public LiveEntities(EntityKind<S, C> kind, Node node) {
        this.kind = kind;
        this.node = node;
        node.cluster().addListener(new ClusterListener());
    }

    /** Makes a session for a socket that has said hello. A later step admits or refuses it. */
    public ClientSession openSession(Code code, @Nullable Key key, Client client) throws Refusal {
        if (!node.queuedBytes().take(HELLO_BYTES, true)) {
            throw QueuedBytesLimit.refusal();
        }
        LiveEntity<S, C> entity = hold(code);
        var session = new ClientSession(entity, node.queuedBytes(), client, key);
        entity.add(client.allowance(), () -> {
            node.queuedBytes().release(HELLO_BYTES);
            return session.closedWithoutCommands() ? StepQueue.DONE : entity.admit(session);
        });
        return session;
    }

    /** Holds an entity live without a socket. The observer may be called before this returns. */
    public Subscription<S> subscribe(Code code, Allowance allowance, Subscription.Observer<S> observer) {
        return hold(code).subscribe(allowance, observer);
    }

    /** Changes an entity in its own queue, live or not. A step of another queue must not wait for the result. */
    public CompletableFuture<S> change(Code code, Allowance allowance, Decision<S> decision) {
        return hold(code).changeAndRelease(allowance, decision);
    }

    /** Deletes a few entities with their histories, and closes their sockets. The result is how many existed. */
    CompletableFuture<Integer> delete(List<Code> codes) {
        // After a failure too, since the row may be gone all the same.
        return kind.repository().delete(codes).whenComplete((deleted, failure) -> codes.forEach(this::reload));
    }

    /** Loads an entity again if it is live, since its row may have been deleted. */
    public void reload(Code code) {
        ifLive(code, LiveEntity::reload);
    }

    public boolean isLive(Code code) {
        return live.containsKey(code);
    }

    /** Who has a socket on an entity at this node. */
    public Presence presenceHere(Code code) {
        Held<S, C> held = live.get(code);
        return held == null ? Presence.NOBODY : held.entity().presenceHere();
    }

    public int size() {
        return live.size();
    }

    private LiveEntity<S, C> hold(Code code) {
        Held<S, C> held = live.compute(
                code,
                (same, before) -> before == null
                        ? new Held<>(new LiveEntity<>(code, kind, node, () -> release(code)), 1)
                        : new Held<>(before.entity(), before.holders() + 1));
        return held.entity();
    }

    private void release(Code code) {
        live.computeIfPresent(
                code, (same, held) -> held.holders() == 1 ? null : new Held<>(held.entity(), held.holders() - 1));
    }

    private void ifLive(Code code, Consumer<LiveEntity<S, C>> action) {
        Held<S, C> held = live.get(code);
        if (held != null) {
            action.accept(held.entity());
        }
    }

    private final class ClusterListener implements Cluster.Listener {
        @Override
        public void changed(Code code) {
            ifLive(code, LiveEntity::refresh);
        }

        @Override
        public void deleted(Code code) {
            reload(code);
        }

        @Override
        public void polled(RowStatus status) {
            ifLive(status.code(), entity -> entity.refreshUnlessAt(status));
        }

        @Override
        public void lostContact() {
            live.values().forEach(held -> held.entity().markInDoubt());
        }
    }
}
