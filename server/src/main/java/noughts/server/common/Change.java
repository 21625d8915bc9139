package noughts.server.common;

import org.jspecify.annotations.Nullable;

/**
 * The result of an accepted command: the next state, and the history entry that it adds, if any. The two are stored in
 * one commit.
 */
public record Change<S>(S next, @Nullable HistoryEntry entry) {
    /** A change with no history entry. If {@code next} is the current state, nothing is stored. */
    public static <S> Change<S> to(S next) {
        return new Change<>(next, null);
    }

    /**
     * One entry in the history of a lobby or a room. It is stored apart from the state, so that a long history doesn't slow
     * down a move.
     */
    public interface HistoryEntry {
        /** Rises with each entry of the same kind. */
        long seq();
    }
}
