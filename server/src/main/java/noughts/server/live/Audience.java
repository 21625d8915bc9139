package noughts.server.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.Cluster;

/** The visitors that a live thing has let in on this node. Used only from its steps. */
public final class Audience {
    private final Code code;
    private final Cluster cluster;
    private final List<Visitor> visitors = new ArrayList<>(2);
    private Presence here = Presence.NOBODY;

    Audience(Code code, Cluster cluster) {
        this.code = code;
        this.cluster = cluster;
    }

    public List<Visitor> visitors() {
        return Collections.unmodifiableList(visitors);
    }

    public boolean isEmpty() {
        return visitors.isEmpty();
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

    /** Tells the other nodes who is here. This node polls for changes only while that is anybody. */
    public void announce(Presence counted) {
        if (!counted.equals(here)) {
            here = counted;
            cluster.announce(code, here);
        }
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
