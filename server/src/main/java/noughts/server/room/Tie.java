package noughts.server.room;

import org.jspecify.annotations.Nullable;

/** A place in a bracket where two meet. A player is null while undecided, and for good if nobody came through. */
public record Tie(
        @Nullable PlayerId first,
        @Nullable PlayerId second,
        @Nullable Verdict verdict) {
    static final Tie UNDRAWN = new Tie(null, null, null);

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

    Tie with(Verdict decided) {
        return new Tie(first, second, decided);
    }
}
