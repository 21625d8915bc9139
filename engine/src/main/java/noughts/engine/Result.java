package noughts.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a round ended.
 *
 * @param winner null for a draw
 * @param reason why it ended
 * @param lines every line that the last move completed, which in Ultimate are lines of small boards; empty for any
 *     other reason than {@link Reason#LINE}
 */
public record Result(@Nullable Mark winner, Reason reason, List<List<Integer>> lines) {
    /** Why a round ended. */
    public enum Reason {
        /** The last move made a line. */
        LINE,
        /** A full board without a line; in Ultimate, no small board left in play. */
        FULL,
        /** The players agreed on a draw. */
        AGREED,
        /** A vanishing round reached its move limit. */
        LIMIT,
        /** The loser gave up. */
        RESIGN,
        /** The loser ran out of time. */
        TIMEOUT,
        /** The loser left, or with no winner both did. */
        ABANDONED
    }

    /** Copies the lines. */
    public Result {
        lines = List.copyOf(lines);
    }

    static Result draw(Reason reason) {
        return new Result(null, reason, List.of());
    }

    static Result forfeit(Mark loser, Reason reason) {
        if (reason != Reason.RESIGN && reason != Reason.TIMEOUT && reason != Reason.ABANDONED) {
            throw new IllegalArgumentException("a round can't be forfeited by " + reason);
        }
        return new Result(loser.other(), reason, List.of());
    }
}
