package noughts.server.room.pairing;

import noughts.server.room.state.MatchResult;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * One meeting of two players in a knockout's bracket. A player is null until the earlier tie is decided, and stays null
 * if that tie had no winner.
 */
public record BracketTie(
        @Nullable PlayerId first,
        @Nullable PlayerId second,
        @Nullable MatchResult result) {
    static final BracketTie UNDRAWN = new BracketTie(null, null, null);

    boolean isDecided() {
        return result != null && result.counts();
    }

    boolean has(PlayerId player) {
        return player.equals(first) || player.equals(second);
    }

    @Nullable
    PlayerId winner() {
        return result == null ? null : result.winner();
    }

    BracketTie with(MatchResult decided) {
        return new BracketTie(first, second, decided);
    }
}
