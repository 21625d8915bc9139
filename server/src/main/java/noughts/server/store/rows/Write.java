package noughts.server.store.rows;

import java.util.List;
import noughts.server.common.Code;
import noughts.server.store.rows.Row.Encoded;
import org.jspecify.annotations.Nullable;

/**
 * One row's part in a commit.
 *
 * @param expected the stamp that the row must have, or {@link #NEW} if there must be no row
 * @param origin what only a new row stores
 */
public record Write(
        Code code,
        String kind,
        long expected,
        long stamp,
        long touchedAt,
        Encoded content,
        @Nullable EntryRow entry,
        List<NoticeRow> notices,
        Origin origin) {
    public static final long NEW = 0;

    /**
     * Where a row comes from.
     *
     * @param parent the row that it belongs to, without which it is neither inserted nor loaded
     */
    public record Origin(@Nullable Code parent, @Nullable MakerId maker) {
        public static final Origin NONE = new Origin(null, null);

        public @Nullable String parentCode() {
            return parent == null ? null : parent.value();
        }

        public @Nullable Long makerId() {
            return maker == null ? null : maker.id();
        }
    }

    /** A history entry as it is stored. */
    public record EntryRow(HistoryRing<?> ring, long seq, Encoded content) {
        /** Its slot, unless its ring is sparse and has entries already. */
        public int slot() {
            return (int) (seq % ring.size());
        }

        /** Among how many slots the database must look for the newest entry. Only a sparse ring has any. */
        public int slotsToSearch() {
            return ring.sparse() ? ring.size() : 0;
        }
    }

    /** A notice as it is stored in each of its seat's subscriptions. */
    public record NoticeRow(String seat, String kind, long dueAt) {}

    /** Identifies the address that made a row. It is a keyed hash, from which the address can't be recovered. */
    public record MakerId(long id) {}
}
