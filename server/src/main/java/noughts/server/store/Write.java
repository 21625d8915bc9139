package noughts.server.store;

import org.jspecify.annotations.Nullable;

/**
 * One lobby's part in a commit.
 *
 * @param expected the stamp that the row must have, or {@link #NEW} if there must be no row
 */
record Write(
        String code,
        long expected,
        long stamp,
        long touchedAt,
        String data,
        @Nullable EntryRow entry) {
    static final long NEW = 0;

    record EntryRow(Ring ring, long seq, String data) {
        int slot() {
            return ring.slotOf(seq);
        }
    }
}
