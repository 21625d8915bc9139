package noughts.server.live;

import java.util.List;
import noughts.server.common.HistoryEntry;

/**
 * A change from one stored state to another, which may be the same.
 *
 * @param entries the history between the two
 */
public record StateUpdate<S>(Source source, S before, S after, List<HistoryEntry> entries) {
    public enum Source {
        /** This node stored it. */
        OWN_CHANGE,
        /** It was loaded. */
        LOAD,
        /** It was loaded for the first time since the store failed, so players may have been unable to act. */
        LOAD_AFTER_OUTAGE
    }
}
