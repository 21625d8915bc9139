package noughts.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges moves by perfect play, in either variant and within its move limit. */
public final class Coach {
    private static final int CENTRE = 4;

    private Coach() {}

    /**
     * What the player to move gets with perfect play.
     *
     * @throws IllegalStateException if the round is over
     */
    public static Value value(Round round) {
        return new Tactics(round).value();
    }

    /**
     * Judges a move that could be played next.
     *
     * @throws IllegalMoveException if it can't be
     */
    public static Judgement judge(Round round, int cell) {
        Round next = round.play(cell);
        var tactics = new Tactics(round);
        Value before = tactics.value();
        return new Judgement(
                round.mover(),
                cell,
                before,
                tactics.valueOf(cell),
                tactics.movesWorth(before),
                note(tactics, cell, next));
    }

    /** Judges every move of a round, in order. */
    public static List<Judgement> review(Round round) {
        var judgements = new ArrayList<Judgement>();
        Round sofar = Round.start(round.variant(), round.opener());
        for (int cell : round.moves()) {
            judgements.add(judge(sofar, cell));
            sofar = sofar.play(cell);
        }
        return List.copyOf(judgements);
    }

    /**
     * The strongest move, and among equals the one with the best reason to give.
     *
     * @throws IllegalStateException if the round is over
     */
    public static Judgement hint(Round round) {
        return new Tactics(round)
                .strongest().stream()
                        .map(cell -> judge(round, cell))
                        .min(Comparator.comparing(Judgement::note, Comparator.nullsLast(Comparator.naturalOrder())))
                        .orElseThrow();
    }

    private static @Nullable Note note(Tactics tactics, int cell, Round next) {
        if (!tactics.wins().isEmpty()) {
            return tactics.wins().contains(cell) ? Note.WIN : Note.MISSED_WIN;
        }
        if (!tactics.threats().isEmpty() && !tactics.threats().contains(cell)) {
            return Note.MISSED_BLOCK;
        }
        Value after = tactics.valueOf(cell);
        if (after == tactics.value()) {
            return merit(tactics, cell, after);
        }
        if (after == Value.LOSS) {
            // Only two vanishing marks outlive the next move, and they share just one line.
            return next.variant().vanishes() ? Note.ALLOWED_TRAP : Note.ALLOWED_FORK;
        }
        return tactics.forks().isEmpty() ? Note.MISSED_TRAP : Note.MISSED_FORK;
    }

    private static @Nullable Note merit(Tactics tactics, int cell, Value after) {
        if (tactics.threats().contains(cell)) {
            return Note.BLOCK;
        }
        if (after == Value.LOSS) {
// Every move loses, so praise for the square would mislead.
return null; }
if (tactics.forks().contains(cell)) { return Note.FORK; } if (tactics.facesFork()) {
            return Note.BLOCKED_FORK;
        }
        if (cell % 2 == 0) {
            return cell == CENTRE ? Note.CENTRE : Note.CORNER;
        }
        return after == Value.WIN ? Note.TRAP : null;
    }
}
