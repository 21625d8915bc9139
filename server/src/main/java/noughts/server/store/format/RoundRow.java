package noughts.server.store.format;

import java.util.List;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.engine.Round;
import noughts.engine.Variant;
import org.jspecify.annotations.Nullable;

/**
 * A round as it is stored. The engine replays the moves, so a board or a winning line is never stored. A round that was
 * called off is {@code ABANDONED} with no winner.
 */
record RoundRow(
        Variant variant,
        Mark opener,
        List<Integer> moves,
        Result.@Nullable Reason end,
        @Nullable Mark winner) {
    static RoundRow of(Round round) {
        return new RoundRow(
                round.variant(),
                round.opener(),
                round.moves(),
                round.result().map(Result::reason).orElse(null),
                round.result().map(Result::winner).orElse(null));
    }

    Round round() {
        Round played = Round.of(variant, opener, moves);
        if (end == null || played.isOver()) {
            return played;
        }
        if (winner != null) {
            return played.forfeit(winner.other(), end);
        }
        return end == Result.Reason.ABANDONED ? played.callOff() : played.agreeDraw();
    }
}
