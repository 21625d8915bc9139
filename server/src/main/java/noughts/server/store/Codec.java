package noughts.server.store;

import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import org.jspecify.annotations.Nullable;

/** How one kind of durable thing is written and read. Reading throws if the row is damaged or in a newer format. */
public interface Codec<S> {
    /** What the log calls one of these. */
    String noun();

    Encoded write(S state);

    EntryRow writeEntry(HistoryEntry entry);

    S read(Code code, Encoded content);

    /** Whether the row is known to hold something else. One in a newer format may be of any kind, so it isn't. */
    default boolean isOfAnotherKind(Encoded content) {
        return false;
    }

    /** The row that this state belongs to, and is deleted with. */
    default @Nullable Code parentOf(S state) {
        return null;
    }

    /** About how long a large row of this kind is. */
    default int largeRowBytes() {
        return 1000;
    }
}
