package noughts.server.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Change;
import noughts.server.common.Refusal;

/**
 * The waiting commands that may be stored ahead of their turn, so that a crowd of them takes one write. Each is the next
 * that its socket has waiting, so no socket's order changes, and in its own turn it finds nothing left to do.
 */
final class SharedWrite<S> {
    private final Map<ClientSession, Decision<S>> waiting = new LinkedHashMap<>();

    synchronized void offer(ClientSession sender, Decision<S> decision) {
        waiting.put(sender, decision);
    }

    synchronized void withdraw(ClientSession sender) {
        waiting.remove(sender);
    }

    /** This decision, and if it needs a write, all that are waiting then. */
    Decision<S> with(Decision<S> own) {
        return state -> {
            S next = own.of(state).next();
            if (next.equals(state)) {
                return Change.to(state);
            }
            for (Decision<S> other : all()) {
                next = unlessRefused(other, next);
            }
            return Change.to(next);
        };
    }

    private synchronized List<Decision<S>> all() {
        return List.copyOf(waiting.values());
    }

    private S unlessRefused(Decision<S> decision, S state) {
        try {
            return decision.of(state).next();
        } catch (Refusal toldInItsOwnTurn) {
            return state;
        }
    }
}
