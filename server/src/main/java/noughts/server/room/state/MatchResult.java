package noughts.server.room.state;

import org.jspecify.annotations.Nullable;

/**
 * The result of a match, or of a tie in a bracket, as the room records it.
 *
 * @param onTime whether the reason is {@code SCORE}, and the loser lost the last round on time
 */
public record MatchResult(@Nullable PlayerId winner, Reason reason, boolean onTime) {
    public MatchResult(@Nullable PlayerId winner, Reason reason) {
        this(winner, reason, /* onTime= */ false);
    }

    public enum Reason {
        /** Played out, resigned or lost on time. Only this is a draw when it has no winner. */
        SCORE,
        /** The loser left, was claimed against or was removed. */
        ABANDONED,
        /** The loser never came. */
        NO_SHOW,
        /** A knockout match had no winner, so the room chose one at random. */
        LOT,
        /** The organiser stopped it or a moderator deleted it. It isn't scored. */
        CANCELLED,
        /** A tie in a bracket had fewer than two players, so it had no match. */
        BYE
    }

    public boolean isDraw() {
        return winner == null && reason == Reason.SCORE;
    }

    public boolean counts() {
        return reason != Reason.CANCELLED;
    }
}
