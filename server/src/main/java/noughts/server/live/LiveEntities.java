package noughts.server.live;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.allowance.QueuedBytesLimit;
import noughts.server.live.async.StepQueue;
import noughts.server.store.database.Cluster;
import noughts.server.store.rows.RowStatus;
import org.jspecify.annotations.Nullable;

/** The things of one kind that are live on this node. Each comes with its first socket or keeper and goes with its last. */
public final class LiveEntities<S, C> {
    /** A hello that waits keeps its socket in memory, even after that has closed. */
    private static final int HELLO_BYTES = 2048;

    private record Held<S, C>(LiveEntity<S, C> entity, int holders) {}

    private final Map<Code, Held<S, C>> open = new ConcurrentHashMap<>();
    private final EntityKind<S, C> kind;
    private final Node node;

    public LiveEntities(EntityKind<S, C> kind, Node node) {
        this.kind = kind;
        this.node = node;
        node.cluster().follow(new News());
    }

    /** Takes in a socket that has said hello. It is greeted or sent away in its turn. */
    public ClientSession arrive(Code code, @Nullable Key key, Client client) throws Refusal {
        if (!node.queuedBytes().take(HELLO_BYTES, true)) {
            throw QueuedBytesLimit.refusal();
        }
        LiveEntity<S, C> entity = hold(code);
        var session = new ClientSession(entity, node.queuedBytes(), client, key);
        entity.add(client.allowance(), () -> {
            node.queuedBytes().giveBack(HELLO_BYTES);
            return session.cameAndWent() ? StepQueue.DONE : entity.greet(session);
        });
        return session;
    }

    /** Keeps one live without a socket. The observer may be called before this returns. */
    public Subscription<S> keep(Code code, Allowance allowance, Subscription.Observer<S> observer) {
        return hold(code).keep(allowance, observer);
    }

    /** Changes one in its turn, whether or not it is live. A step of another queue must not wait for the result. */
    public CompletableFuture<S> change(Code code, Allowance allowance, Decision<S> decision) {
        return hold(code).changeAndLeave(allowance, decision);
    }

    /** Deletes a few with their histories, and sends their sockets away. The result is how many there were. */
    CompletableFuture<Integer> delete(List<Code> codes) {
        // After a failure too, since the row may be gone all the same.
        return kind.repository().delete(codes).whenComplete((deleted, failure) -> codes.forEach(this::reload));
    }

    /** Loads one again if it is live, since its row may have gone. */
    public void reload(Code code) {
        ifOpen(code, LiveEntity::reload);
    }

    public boolean isOpen(Code code) {
        return open.containsKey(code);
    }

    public int size() {
        return open.size();
    }

    private LiveEntity<S, C> hold(Code code) {
        Held<S, C> held = open.compute(
                code,
                (same, before) -> before == null
                        ? new Held<>(new LiveEntity<>(code, kind, node, () -> release(code)), 1)
                        : new Held<>(before.entity(), before.holders() + 1));
        return held.entity();
    }

    private void release(Code code) {
        open.computeIfPresent(
                code, (same, held) -> held.holders() == 1 ? null : new Held<>(held.entity(), held.holders() - 1));
    }

    private void ifOpen(Code code, Consumer<LiveEntity<S, C>> action) {
        Held<S, C> held = open.get(code);
        if (held != null) {
            action.accept(held.entity());
        }
    }

    private final class News implements Cluster.Follower {
        @Override
        public void changed(Code code) {
            ifOpen(code, LiveEntity::refresh);
        }

        @Override
        public void vanished(Code code) {
            reload(code);
        }

        @Override
        public void saw(RowStatus status) {
            ifOpen(status.code(), entity -> entity.refreshUnlessAt(status));
        }

        @Override
        public void lostTouch() {
            open.values().forEach(held -> held.entity().doubt());
        }
    }
}
