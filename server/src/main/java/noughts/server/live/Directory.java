package noughts.server.live;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.store.Cluster;
import noughts.server.store.RowStatus;
import org.jspecify.annotations.Nullable;

/** The things of one kind that are live on this node. Each comes with its first socket or keeper and goes with its last. */
public final class Directory<S, C> {
    /** A hello that waits keeps its socket in memory, even after that has closed. */
    private static final int HELLO_BYTES = 2048;

    private record Held<S, C>(Live<S, C> live, int holders) {}

    private final Map<Code, Held<S, C>> open = new ConcurrentHashMap<>();
    private final Kind<S, C> kind;
    private final Node node;

    public Directory(Kind<S, C> kind, Node node) {
        this.kind = kind;
        this.node = node;
        node.cluster().follow(new News());
    }

    /** Takes in a socket that has said hello. It is greeted or sent away in its turn. */
    public Visitor arrive(Code code, @Nullable Key key, Client client) throws Refusal {
        if (!node.backlog().take(HELLO_BYTES, true)) {
            throw Backlog.refusal();
        }
        Live<S, C> live = hold(code);
        var visitor = new Visitor(live, node.backlog(), client, key);
        live.add(client.payer(), () -> {
            node.backlog().giveBack(HELLO_BYTES);
            return visitor.cameAndWent() ? StepQueue.DONE : live.greet(visitor);
        });
        return visitor;
    }

    /** Keeps one live without a socket. The observer may be called before this returns. */
    public Keeper<S> keep(Code code, Payer payer, Keeper.Observer<S> observer) {
        return hold(code).keep(payer, observer);
    }

    /** Changes one in its turn, whether or not it is live. A step of another queue must not wait for the result. */
    public CompletableFuture<S> change(Code code, Payer payer, Decision<S> decision) {
        return hold(code).changeAndLeave(payer, decision);
    }

    /** Deletes a few with their histories, and sends their sockets away. The result is how many there were. */
    CompletableFuture<Integer> delete(List<Code> codes) {
        // After a failure too, since the row may be gone all the same.
        return kind.shelf().delete(codes).whenComplete((deleted, failure) -> codes.forEach(this::reload));
    }

    /** Loads one again if it is live, since its row may have gone. */
    public void reload(Code code) {
        ifOpen(code, Live::reload);
    }

    public boolean isOpen(Code code) {
        return open.containsKey(code);
    }

    public int size() {
        return open.size();
    }

    private Live<S, C> hold(Code code) {
        Held<S, C> held = open.compute(
                code,
                (same, before) -> before == null
                        ? new Held<>(new Live<>(code, kind, node, () -> release(code)), 1)
                        : new Held<>(before.live(), before.holders() + 1));
        return held.live();
    }

    private void release(Code code) {
        open.computeIfPresent(
                code, (same, held) -> held.holders() == 1 ? null : new Held<>(held.live(), held.holders() - 1));
    }

    private void ifOpen(Code code, Consumer<Live<S, C>> action) {
        Held<S, C> held = open.get(code);
        if (held != null) {
            action.accept(held.live());
        }
    }

    private final class News implements Cluster.Follower {
        @Override
        public void changed(Code code) {
            ifOpen(code, Live::refresh);
        }

        @Override
        public void vanished(Code code) {
            reload(code);
        }

        @Override
        public void saw(RowStatus status) {
            ifOpen(status.code(), live -> live.refreshUnlessAt(status));
        }

        @Override
        public void lostTouch() {
            open.values().forEach(held -> held.live().doubt());
        }
    }
}
