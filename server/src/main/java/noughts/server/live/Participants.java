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

/** The sessions and subscriptions that a live entity has admitted on this node. Used only from its steps. */
public final class Participants<S> {
    private final Code code;
    private final Cluster cluster;
    private final Allowance unlimitedAllowance;
    private final List<ClientSession> sessions = new ArrayList<>(2);
    private List<Subscription<S>> subscriptions = List.of();
    private volatile Presence here = Presence.NOBODY;
    /** The allowance of whoever asked for the running step, if anybody did. */
    private @Nullable Allowance stepAllowance;

    Participants(Code code, Node node) {
        this.code = code;
        cluster = node.cluster();
        unlimitedAllowance = node.unlimitedAllowance();
    }

    /**
     * The allowance to charge for the running step. Work that nobody asked for is charged to the participant with the
     * most allowance left, so that an address which has used up its own can't delay the others.
     */
    public Allowance allowance() {
        if (stepAllowance != null) {
            return stepAllowance;
        }
        return Stream.concat(
                        sessions.stream().map(session -> session.client().allowance()),
                        subscriptions.stream().map(Subscription::allowance))
                .min(Comparator.comparingLong(Allowance::debtMs))
                .orElse(unlimitedAllowance);
    }

    void chargeStepTo(@Nullable Allowance allowance) {
        stepAllowance = allowance;
    }

    public List<ClientSession> sessions() {
        return Collections.unmodifiableList(sessions);
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean hasSubscriptions() {
        return !subscriptions.isEmpty();
    }

    public void add(ClientSession session) {
        session.admitted = true;
        sessions.add(session);
    }

    public void broadcast(byte[] message) {
        for (ClientSession session : sessions) {
            session.client().send(message);
        }
    }

    public void broadcastState(byte[] state) {
        for (ClientSession session : sessions) {
            session.awaitsState = false;
            session.client().send(state);
        }
    }

    /** Who is on this node, as last published. Any thread may ask. */
    public Presence here() {
        return here;
    }

    /** Tells the other nodes who is here. This node polls the row only while somebody is here or subscribed. */
    public void publishPresence(Presence counted) {
        if (!counted.equals(here)) {
            here = counted;
            cluster.publishPresence(code, here);
        }
    }

    int size() {
        return sessions.size() + subscriptions.size();
    }

    List<Subscription<S>> subscriptions() {
        return subscriptions;
    }

    void add(Subscription<S> subscription) {
        setSubscriptions(
                Stream.concat(subscriptions.stream(), Stream.of(subscription)).toList());
    }

    void remove(Subscription<S> subscription) {
        setSubscriptions(
                subscriptions.stream().filter(each -> each != subscription).toList());
    }

    List<Subscription<S>> removeSubscriptions() {
        List<Subscription<S>> all = subscriptions;
        setSubscriptions(List.of());
        return all;
    }

    private void setSubscriptions(List<Subscription<S>> changed) {
        subscriptions = changed;
        cluster.setSubscribed(code, hasSubscriptions());
    }

    void remove(ClientSession session) {
        session.admitted = false;
        sessions.remove(session);
    }

    /** Removes every session, and closes its socket with {@code close}. */
    void clear(Consumer<Client> close) {
        for (ClientSession session : sessions) {
            session.admitted = false;
            close.accept(session.client());
        }
        sessions.clear();
    }
}
