package noughts.engine;

import java.util.OptionalInt;

/**
 * The rules of a round. The variants differ only in how they keep a hand: one player's marks, packed into a number
 * under {@code HANDS} so that a pair of hands indexes the solved game.
 */
public enum Variant {
    /** Marks stay, and a full board without a line is a draw. */
    CLASSIC(9, Result.Reason.FULL) {
        // A hand is the mask of its cells.
        @Override
        int place(int hand, int cell) {
            return hand | 1 << cell;
        }

        @Override
        int cells(int hand) {
            return hand;
        }

        @Override
        OptionalInt nextToVanish(int hand) {
            return OptionalInt.empty();
        }
    },

    /** A player's fourth mark removes their oldest before lines count, and 40 moves without a line is a draw. */
    VANISHING(40, Result.Reason.LIMIT) {
        // A hand is up to three decimal digits, oldest first, each a cell plus one.
        @Override
        int place(int hand, int cell) {
            return hand % 100 * 10 + cell + 1;
        }

        @Override
        int cells(int hand) {
            return (1 << (hand / 100) | 1 << (hand / 10 % 10) | 1 << (hand % 10)) >> 1;
        }

        @Override
        OptionalInt nextToVanish(int hand) {
            return hand < 100 ? OptionalInt.empty() : OptionalInt.of(hand / 100 - 1);
        }
    };

    static final int HANDS = 1000;

    private final int moveLimit;
    private final Result.Reason atLimit;

    Variant(int moveLimit, Result.Reason atLimit) {
        this.moveLimit = moveLimit;
        this.atLimit = atLimit;
    }

    /** The number of moves after which a round without a line is drawn. */
    public int moveLimit() {
        return moveLimit;
    }

    /** Whether marks leave the board. */
    public boolean vanishes() {
        return this == VANISHING;
    }

    Result.Reason reasonAtLimit() {
        return atLimit;
    }

    abstract int place(int hand, int cell);

    abstract int cells(int hand);

    abstract OptionalInt nextToVanish(int hand);
}
