package noughts.engine;

/** A move that the rules forbid. */
public final class IllegalMoveException extends IllegalArgumentException {
    /** The rule that a move broke. */
    public enum Reason {
        OFF_BOARD("is not on the board"),
        ROUND_OVER("comes after the end of the round"),
        CELL_TAKEN("is taken");

        private final String phrase;

        Reason(String phrase) {
            this.phrase = phrase;
        }
    }

    private final Reason reason;

    IllegalMoveException(Reason reason, int number, int cell) {
        super("move " + number + " (cell " + cell + ") " + reason.phrase);
        this.reason = reason;
    }

    /** The rule that the move broke. */
    public Reason reason() {
        return reason;
    }
}
