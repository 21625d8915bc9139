package noughts.server.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.live.allowance.Allowance;
import noughts.server.store.database.Cluster;
import org.jspecify.annotations.Nullable;

/** The visitors and keepers that a live thing has let in on this node. Used only from its steps. */
public final class Participants<S> {
    private final Code code;
    private final Cluster cluster;
    private final Allowance nobody;
    private final List<ClientSession> visitors = new ArrayList<>(2);
    private List<Subscription<S>> keepers = List.of();
    private Presence here = Presence.NOBODY;
    /** Who asked for the running step, if anybody did. */
    private @Nullable Allowance asker;

    Participants(Code code, Node node) {
        this.code = code;
        cluster = node.cluster();
        nobody = node.nobody();
    }

    /**
     * Who pays for the running step. Work that nobody asked for falls to whoever here has most allowance left, so that an
     * address which has used up its own can't hold up the others.
     */
    public Allowance allowance() {
        if (asker != null) {
            return asker;
        }
        return Stream.concat(
                        visitors.stream().map(session -> session.client().allowance()),
                        keepers.stream().map(Subscription::allowance))
                .min(Comparator.comparingLong(Allowance::debtMs))
                .orElse(nobody);
    }

    void chargeStepTo(@Nullable Allowance allowance) {
        asker = allowance;
    }

    public List<ClientSession> visitors() {
        return Collections.unmodifiableList(visitors);
    }

    /** Whether nothing here keeps it live. */
    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean isKept() {
        return !keepers.isEmpty();
    }

    public void add(ClientSession session) {
        session.admitted = true;
        visitors.add(session);
    }

    public void broadcast(byte[] message) {
        for (ClientSession session : visitors) {
            session.client().send(message);
        }
    }

    public void broadcastState(byte[] state) {
        for (ClientSession session : visitors) {
            session.awaitsState = false;
            session.client().send(state);
        }
    }

    /** Who is on this node, as last announced. */
    public Presence here() {
        return here;
    }

    /** Tells the other nodes who is here. This node polls for changes only while that is anybody, or it is kept. */
    public void announce(Presence counted) {
        if (!counted.equals(here)) {
            here = counted;
            cluster.announce(code, here);
        }
    }

    int size() {
        return visitors.size() + keepers.size();
    }

    List<Subscription<S>> keepers() {
        return keepers;
    }

    void add(Subscription<S> subscription) {
        keepWith(Stream.concat(keepers.stream(), Stream.of(subscription)).toList());
    }

    void remove(Subscription<S> subscription) {
        keepWith(keepers.stream().filter(each -> each != subscription).toList());
    }

    List<Subscription<S>> takeKeepers() {
        List<Subscription<S>> all = keepers;
        keepWith(List.of());
        return all;
    }

    private void keepWith(List<Subscription<S>> changed) {
        keepers = changed;
        cluster.keep(code, isKept());
    }

    void remove(ClientSession session) {
        session.admitted = false;
        visitors.remove(session);
    }

    /** Ends every socket in this way. */
    void clear(Consumer<Client> close) {
        for (ClientSession session : visitors) {
            session.admitted = false;
            close.accept(session.client());
        }
        visitors.clear();
    }
}
