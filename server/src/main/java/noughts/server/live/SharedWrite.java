package noughts.server.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Change;
import noughts.server.common.Refusal;
import noughts.server.live.Replica.Decision;

/**
 * The waiting commands that may be stored early, so that many of them share one write. Each is its session's next
 * command, so no session's order changes. When its own step runs, it changes nothing more.
 */
final class SharedWrite<S> {
    private final Map<ClientSession, Decision<S>> waiting = new LinkedHashMap<>();

    synchronized void offer(ClientSession sender, Decision<S> decision) {
        waiting.put(sender, decision);
    }

    synchronized void withdraw(ClientSession sender) {
        waiting.remove(sender);
    }

    /** Extends a decision: if it changes the state, all the waiting decisions are applied too. */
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
        } catch (Refusal reportedInItsOwnStep) {
            return state;
        }
    }
}
