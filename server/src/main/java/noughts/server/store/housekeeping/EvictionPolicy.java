package noughts.server.store.housekeeping;

import java.time.Duration;
import noughts.server.common.Code;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;

/** Says which rows of one kind may be deleted to make space for new ones. */
public interface EvictionPolicy {
    /** How long an unused entity is safe, since its link may have been sent to somebody who hasn't opened it yet. */
    long UNUSED_GRACE_MS = Duration.ofDays(1).toMillis();

    /** The {@code Codec#kind} of its rows. */
    String kind();

    /** Throws if the row can't be read. */
    boolean isEvictable(Code code, Encoded content, long untouchedMs);

    /** Whether the parent is of this kind, and still needs this child. */
    default boolean stillNeeds(Row parent, Code child) {
        return false;
    }

    boolean isLiveHere(Code code);
}
