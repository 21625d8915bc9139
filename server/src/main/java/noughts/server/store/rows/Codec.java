package noughts.server.store.rows;

import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.EntryRow;
import org.jspecify.annotations.Nullable;

/** How one kind of entity is written and read. Reading throws if the row is damaged or in a newer format. */
public interface Codec<S> {
    /** The name of this kind in the {@code kind} column, the log and refusals. */
    String kind();

    Encoded write(S state);

    EntryRow writeEntry(HistoryEntry entry);

    S read(Code code, Encoded content);

    /** The row that this state belongs to, and is deleted with. */
    default @Nullable Code parentOf(S state) {
        return null;
    }

    /** About how long a large row of this kind is. */
    default int largeRowBytes() {
        return 1000;
    }
}
