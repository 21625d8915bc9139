package noughts.server.live;

import noughts.server.common.Change;
import noughts.server.common.Refusal;

/** A pure function from a state to its change. It is asked again whenever another node wins the race to store. */
public interface Decision<S> {
    Change<S> of(S state) throws Refusal;
}
