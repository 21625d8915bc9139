package noughts.server.room.state;

import org.jspecify.annotations.Nullable;

/** How the room counts a match, or a tie in a bracket. */
public record MatchResult(@Nullable PlayerId winner, Reason reason) {
    public enum Reason {
        /** Played out, resigned or lost on time. Only this is a draw when it has no winner. */
        SCORE,
        /** The loser left, was claimed against or was removed. */
        ABANDONED,
        /** The loser never came. */
        NO_SHOW,
        /** A knockout match stayed level, and the room drew the winner. */
        LOT,
        /** The organiser stopped it or the host deleted it, and it counts for nothing. */
        CANCELLED,
        /** A tie in a bracket had no match, for want of an opponent. */
        BYE
    }

    public boolean isDraw() {
        return winner == null && reason == Reason.SCORE;
    }

    public boolean counts() {
        return reason != Reason.CANCELLED;
    }
}
