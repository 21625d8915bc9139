package noughts.engine;

import noughts.engine.ai.FourInARowSolver;

/** Exact values, with no budget. The {@link Coach} has a budget, and so may leave a value open. */
public final class Solver {
    /** 32 MB, which only a hard position uses. */
    static final int TABLE_ENTRIES = 1 << 22;

    private Solver() {}

    /**
     * What the player to move gets with perfect play, however long that takes. The first moves of four in a row can take
     * many seconds.
     *
     * @throws IllegalArgumentException unless the game is four in a row or is solved, as classic and vanishing are
     * @throws IllegalStateException if the round is over
     */
    public static Value value(Round round) {
        if (round.game() == Variant.FOUR_IN_A_ROW) {
            return Value.of(new FourInARowSolver(TABLE_ENTRIES).score(round.runningPosition()));
        }
        if (!round.game().isSolved()) {
            throw new IllegalArgumentException(
                    round.game() + " can't be solved: the solver knows classic, vanishing and four in a row");
        }
        return new MoveValues(round).value();
    }
}
