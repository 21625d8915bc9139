package noughts.server.common;

import org.jspecify.annotations.Nullable;

/** What an accepted command leads to: the next state, and what it adds to the history. The two are stored as one. */
public record Change<S>(S next, @Nullable HistoryEntry entry) {
    /** A change that adds nothing to the history. To the present state, it is no change at all. */
    public static <S> Change<S> to(S next) {
        return new Change<>(next, null);
    }
}
