package noughts.engine.ai;

import static noughts.engine.ai.SearchTree.DRAW;
import static noughts.engine.ai.SearchTree.LOSS;
import static noughts.engine.ai.SearchTree.WIN;

import noughts.engine.games.Nine;
import noughts.engine.games.UltimateBits;

/**
 * Plays a position out, as a quick guess at who stands better. Its moves are random, except that it takes a win and
 * avoids giving a free choice.
 */
final class UltimatePlayout {
    /** The members of each nine-bit mask in rising order, from {@code 9 * mask} on. */
    private static final byte[] MEMBERS = new byte[Nine.COUNT * (Nine.ALL + 1)];

    static {
        for (int mask = 0; mask <= Nine.ALL; mask++) {
            int index = Nine.COUNT * mask;
            for (int place : Nine.list(mask)) {
                MEMBERS[index++] = (byte) place;
            }
        }
    }

    private UltimatePlayout() {}

    /** Plays on this very position, and gives the points of the side whose move had led to it. */
    static int points(UltimateBits position, Dice dice) {
        int firstToMove = position.mover();
        while (!position.isOver()) {
            if (position.canWinAtOnce()) {
                return position.mover() == firstToMove ? LOSS : WIN;
            }
            int boards = position.boardsAllowed();
            int board = Integer.bitCount(boards) == 1 ? Integer.numberOfTrailingZeros(boards) : oneOf(dice, boards);
            int empty = position.emptySquares(board);
            int sending = empty & position.boardsInPlay();
            position.play(board, oneOf(dice, sending == 0 ? empty : sending));
        }
        return DRAW;
    }

    /** One of the squares or boards in a nine-bit mask, which must not be empty. */
    private static int oneOf(Dice dice, int mask) {
        return MEMBERS[Nine.COUNT * mask + dice.roll(Integer.bitCount(mask))];
    }
}
