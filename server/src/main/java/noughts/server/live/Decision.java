package noughts.server.live;

import noughts.server.common.Change;
import noughts.server.common.Refusal;

/** A pure function from a state to its change. It runs again whenever another node's write comes first. */
public interface Decision<S> {
    Change<S> of(S state) throws Refusal;
}
