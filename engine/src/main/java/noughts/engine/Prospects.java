package noughts.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player to move can do.
 *
 * @param values what each of the round's legal moves, in their order, gets that player; null where it isn't proven
 * @param hint the move to play
 */
public record Prospects(List<@Nullable Value> values, Judgement hint) {
    /** Copies the values. */
    public Prospects {
        values = Collections.unmodifiableList(new ArrayList<>(values));
    }
}
