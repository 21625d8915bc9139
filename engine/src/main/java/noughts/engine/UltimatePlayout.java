package noughts.engine;

import static noughts.engine.SearchTree.DRAW;
import static noughts.engine.SearchTree.LOSS;
import static noughts.engine.SearchTree.WIN;

/**
 * Plays a position out, as a quick guess at who stands better. Its moves are random, except that it takes a win and
 * avoids giving a free choice.
 */
final class UltimatePlayout {
    private UltimatePlayout() {}

    /** Plays on this very position, and gives the points of the side whose move had led to it. */
    static int points(UltimatePosition position, Dice dice) {
        int firstToMove = position.mover();
        while (!position.isOver()) {
            if (position.canWinAtOnce()) {
                return position.mover() == firstToMove ? LOSS : WIN;
            }
            int boards = position.boardsAllowed();
            int board = Integer.bitCount(boards) == 1 ? Integer.numberOfTrailingZeros(boards) : dice.oneOf(boards);
            int empty = position.emptySquares(board);
            int sending = empty & position.boardsInPlay();
            position.play(board, dice.oneOf(sending == 0 ? empty : sending));
        }
        return DRAW;
    }
}
