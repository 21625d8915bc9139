package noughts.server.live;

import noughts.server.common.Change;
import noughts.server.common.Refusal;

/**
 * A function from a state to its change. It may read the time and who is online, but it must have no effects, because
 * it runs again whenever another node's write comes first.
 */
public interface Decision<S> {
    Change<S> of(S state) throws Refusal;
}
