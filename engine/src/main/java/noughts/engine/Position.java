package noughts.engine;

/** The two hands as the player to move sees them, whichever mark that is. */
record Position(Variant variant, int mover, int other) {
    static final int INDEXES = Variant.HANDS * Variant.HANDS;

    static Position empty(Variant variant) {
        return new Position(variant, 0, 0);
    }

    int index() {
        return mover * Variant.HANDS + other;
    }

    int emptyCells() {
        return Cells.ALL & ~(variant.cells(mover) | variant.cells(other));
    }

    Position play(int cell) {
        return new Position(variant, other, variant.place(mover, cell));
    }

    /** The same marks with the other player to move, which shows what that player threatens. */
    Position pass() {
        return new Position(variant, /* mover= */ other, /* other= */ mover);
    }

    /** Whether the last move made a line. */
    boolean isLost() {
        return Line.anyWithin(variant.cells(other));
    }

    /** The cells that win at once. */
    int wins() {
        int wins = 0;
        for (int cell : Cells.list(emptyCells())) {
            if (play(cell).isLost()) {
                wins |= 1 << cell;
            }
        }
        return wins;
    }

    /** The cells that make two threats without letting the other player win first. */
    int forks() {
        int forks = 0;
        for (int cell : Cells.list(emptyCells())) {
            Position next = play(cell);
            if (!next.isLost()
                    && next.wins() == 0
                    && Integer.bitCount(next.pass().wins()) > 1) {
                forks |= 1 << cell;
            }
        }
        return forks;
    }
}
