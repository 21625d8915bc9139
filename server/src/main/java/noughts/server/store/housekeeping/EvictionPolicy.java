package noughts.server.store.housekeeping;

import java.time.Duration;
import noughts.server.common.Code;
import noughts.server.store.rows.Encoded;
import noughts.server.store.rows.Row;

/** Says which rows of one kind may be deleted to make room for new ones. */
public interface EvictionPolicy {
    /** A link may have been sent to somebody who hasn't opened it yet. */
    long LINK_KEPT_MS = Duration.ofDays(1).toMillis();

    /** The {@code Codec#kind} of its rows. */
    String kind();

    /** False for a row that can't be read, since a newer version may know what it is. */
    boolean isSpare(Code code, Encoded content, long untouchedMs);

    /** Whether this is a row of this kind that can't yet do without its child. */
    default boolean stillNeeds(Row parent, Code child) {
        return false;
    }

    boolean isOpenHere(Code code);
}
