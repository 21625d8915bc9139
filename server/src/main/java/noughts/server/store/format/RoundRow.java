package noughts.server.store.format;

import java.util.List;
import noughts.engine.Game;
import noughts.engine.GameRound;
import noughts.engine.Mark;
import noughts.engine.Result;
import org.jspecify.annotations.Nullable;

/**
 * A round as it is stored. The engine replays the moves, so a board or a winning line is never stored. A round that was
 * called off is {@code ABANDONED} with no winner.
 */
record RoundRow(
        Game variant,
        Mark opener,
        List<Integer> moves,
        Result.@Nullable Reason end,
        @Nullable Mark winner) {
    static RoundRow of(GameRound round) {
        return new RoundRow(
                round.game(),
                round.opener(),
                round.moves(),
                round.result().map(Result::reason).orElse(null),
                round.result().map(Result::winner).orElse(null));
    }

    GameRound round() {
        GameRound played = variant.replay(opener, moves);
        if (end == null || played.isOver()) {
            return played;
        }
        if (winner != null) {
            return played.forfeit(winner.other(), end);
        }
        return end == Result.Reason.ABANDONED ? played.callOff() : played.agreeDraw();
    }
}
