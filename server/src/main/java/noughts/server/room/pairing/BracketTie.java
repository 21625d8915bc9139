package noughts.server.room.pairing;

import noughts.server.room.state.MatchResult;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/** A place in a bracket where two meet. A player is null while undecided, and for good if nobody came through. */
public record BracketTie(
        @Nullable PlayerId first,
        @Nullable PlayerId second,
        @Nullable MatchResult verdict) {
    static final BracketTie UNDRAWN = new BracketTie(null, null, null);

    boolean isDecided() {
        return verdict != null && verdict.counts();
    }

    boolean has(PlayerId player) {
        return player.equals(first) || player.equals(second);
    }

    @Nullable
    PlayerId winner() {
        return verdict == null ? null : verdict.winner();
    }

    BracketTie with(MatchResult decided) {
        return new BracketTie(first, second, decided);
    }
}
