package noughts.server.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.Cluster;

/** The visitors and keepers that a live thing has let in on this node. Used only from its steps. */
public final class Audience<S> {
    private final Code code;
    private final Cluster cluster;
    private final List<Visitor> visitors = new ArrayList<>(2);
    private List<Keeper<S>> keepers = List.of();
    private Presence here = Presence.NOBODY;

    Audience(Code code, Cluster cluster) {
        this.code = code;
        this.cluster = cluster;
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
