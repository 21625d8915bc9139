package noughts.server.store.rows;

import noughts.server.common.Code;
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
}
