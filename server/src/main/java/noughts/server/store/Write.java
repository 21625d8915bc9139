package noughts.server.store;

import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * One row's part in a commit.
 *
 * @param expected the stamp that the row must have, or {@link #NEW} if there must be no row
 */
public record Write(
        Code code,
        long expected,
        long stamp,
        long touchedAt,
        Encoded content,
        @Nullable EntryRow entry) {
    public static final long NEW = 0;
}
