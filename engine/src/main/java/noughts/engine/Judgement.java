package noughts.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What perfect play says of one move. Values are for the player who makes it. A value that isn't proven is null,
 * which never happens in a solved game.
 *
 * @param mark who moves
 * @param cell where
 * @param before the value with the best move
 * @param after the value with this move
 * @param best the cells that are proven to keep {@code before}; where that is null, the wins, or else the blocks
 * @param note what stands out, if anything; never null for a mistake
 */
public record Judgement(
        Mark mark,
        int cell,
        @Nullable Value before,
        @Nullable Value after,
        List<Integer> best,
        @Nullable Note note) {
    /** Copies the cells. */
    public Judgement {
        best = List.copyOf(best);
    }

    /** Whether the move is proven to have made the value worse. */
    public boolean isMistake() {
        return before != null && after != null && after != before;
    }
}
