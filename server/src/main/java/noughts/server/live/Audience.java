package noughts.server.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.Cluster;
import org.jspecify.annotations.Nullable;

/** The visitors and keepers that a live thing has let in on this node. Used only from its steps. */
public final class Audience<S> {
    private final Code code;
    private final Cluster cluster;
    private final Payer nobody;
    private final List<Visitor> visitors = new ArrayList<>(2);
    private List<Keeper<S>> keepers = List.of();
    private Presence here = Presence.NOBODY;
    /** Who asked for the running step, if anybody did. */
    private @Nullable Payer asker;

    Audience(Code code, Node node) {
        this.code = code;
        cluster = node.cluster();
        nobody = node.nobody();
    }

    /**
     * Who pays for the running step. Work that nobody asked for falls to whoever here has most allowance left, so that an
     * address which has used up its own can't hold up the others.
     */
    public Payer payer() {
        if (asker != null) {
            return asker;
        }
        return Stream.concat(
                        visitors.stream().map(visitor -> visitor.client().payer()),
                        keepers.stream().map(Keeper::payer))
                .min(Comparator.comparingLong(Payer::debtMs))
                .orElse(nobody);
    }

    void chargeStepTo(@Nullable Payer payer) {
        asker = payer;
    }

    public List<Visitor> visitors() {
        return Collections.unmodifiableList(visitors);
    }

    /** Whether nothing here keeps it live. */
    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean isKept() {
        return !keepers.isEmpty();
    }

    public void add(Visitor visitor) {
        visitor.admitted = true;
        visitors.add(visitor);
    }

    public void broadcast(byte[] message) {
        for (Visitor visitor : visitors) {
            visitor.client().send(message);
        }
    }

    public void broadcastState(byte[] state) {
        for (Visitor visitor : visitors) {
            visitor.awaitsState = false;
            visitor.client().send(state);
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

    List<Keeper<S>> keepers() {
        return keepers;
    }

    void add(Keeper<S> keeper) {
        keepWith(Stream.concat(keepers.stream(), Stream.of(keeper)).toList());
    }

    void remove(Keeper<S> keeper) {
        keepWith(keepers.stream().filter(each -> each != keeper).toList());
    }

    List<Keeper<S>> takeKeepers() {
        List<Keeper<S>> all = keepers;
        keepWith(List.of());
        return all;
    }

    private void keepWith(List<Keeper<S>> changed) {
        keepers = changed;
        cluster.keep(code, isKept());
    }

    void remove(Visitor visitor) {
        visitor.admitted = false;
        visitors.remove(visitor);
    }

    /** Ends every socket in this way. */
    void clear(Consumer<Client> close) {
        for (Visitor visitor : visitors) {
            visitor.admitted = false;
            close.accept(visitor.client());
        }
        visitors.clear();
    }
}
