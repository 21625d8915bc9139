package noughts.engine;

/** A move that the rules forbid. */
public final class IllegalMoveException extends IllegalArgumentException {
    /** The rule that a move broke. */
    public enum Reason {
        /** There is no such cell, or it is empty but may not be played now. */
        OFF_BOARD("is not on the board"),
        /** The round has a result. */
        ROUND_OVER("comes after the end of the round"),
        /** A mark stands on the cell. */
        CELL_TAKEN("is taken");

        private final String phrase;

        Reason(String phrase) {
            this.phrase = phrase;
        }
    }

    private final Reason reason;

    IllegalMoveException(Reason reason, int number, int cell) {
        this(reason, number, cell, reason.phrase);
    }

    IllegalMoveException(Reason reason, int number, int cell, String phrase) {
        super("move " + number + " (cell " + cell + ") " + phrase);
        this.reason = reason;
    }

    /** The rule that the move broke. */
    public Reason reason() {
        return reason;
    }
}
