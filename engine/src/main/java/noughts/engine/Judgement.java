package noughts.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What perfect play says of one move. Values are for the player who makes it.
 *
 * @param mark who moves
 * @param cell where
 * @param before the value with the best move
 * @param after the value with this move
 * @param best every cell that keeps {@code before}
 * @param note what stands out, if anything; never null for a mistake
 */
public record Judgement(
        Mark mark,
        int cell,
        Value before,
        Value after,
        List<Integer> best,
        @Nullable Note note) {
    /** Copies the cells. */
    public Judgement {
        best = List.copyOf(best);
    }

    /** Whether the move made the value worse. */
    public boolean isMistake() {
        return after != before;
    }
}
