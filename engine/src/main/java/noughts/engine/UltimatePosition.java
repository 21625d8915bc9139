package noughts.engine;

/**
 * The rules of Ultimate on bitboards. Squares of a small board, and small boards of the big one, are nine-bit masks.
 * Players are sides: 0 opened, and 1 didn't.
 *
 * <p>Unlike the engine's public values it changes in place, so that a search allocates nothing for a move.
 */
final class UltimatePosition {
    static final int CELLS = Cells.COUNT * Cells.COUNT;

    /** The squares of each side on each small board, at {@code 9 * side + board}. */
    private final int[] squares = new int[2 * Cells.COUNT];

    private final int[] boardsWon = new int[2];
    private int boardsInPlay = Cells.ALL;
    private int boardsAllowed = Cells.ALL;
    private int mover;
    private boolean lost;

    UltimatePosition copy() {
        var copy = new UltimatePosition();
        copy.setTo(this);
        return copy;
    }

    void setTo(UltimatePosition other) {
        System.arraycopy(other.squares, 0, squares, 0, squares.length);
        boardsWon[0] = other.boardsWon[0];
        boardsWon[1] = other.boardsWon[1];
        boardsInPlay = other.boardsInPlay;
        boardsAllowed = other.boardsAllowed;
        mover = other.mover;
        lost = other.lost;
    }

    /** Plays a legal move. */
    void play(int cell) {
        play(cell / Cells.COUNT, cell % Cells.COUNT);
    }

    void play(int board, int square) {
        int own = squares(mover, board);
        squares[Cells.COUNT * mover + board] = own | 1 << square;
        if (Cells.has(Line.completing(own), square)) {
            lost = Cells.has(Line.completing(boardsWon[mover]), board);
            boardsWon[mover] |= 1 << board;
            boardsInPlay &= ~(1 << board);
        } else if (emptySquares(board) == 0) {
            boardsInPlay &= ~(1 << board);
        }
        boardsAllowed = lost ? 0 : Cells.has(boardsInPlay, square) ? 1 << square : boardsInPlay;
        mover ^= 1;
    }

    /** Whether the mover has a move that wins the round. */
    boolean canWinAtOnce() {
        for (int boards = boardsAllowed & Line.completing(boardsWon[mover]); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            if ((Line.completing(squares(mover, board)) & emptySquares(board)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Writes the legal cells in rising order, and gives their number. */
    int legalCells(int[] cells) {
        int count = 0;
        for (int boards = boardsAllowed; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            for (int empty = emptySquares(board); empty != 0; empty &= empty - 1) {
                cells[count++] = Cells.COUNT * board + Integer.numberOfTrailingZeros(empty);
            }
        }
        return count;
    }

    /** The side to move. */
    int mover() {
        return mover;
    }

    int squares(int side, int board) {
        return squares[Cells.COUNT * side + board];
    }

    int emptySquares(int board) {
        return Cells.ALL & ~(squares(0, board) | squares(1, board));
    }

    int boardsWon(int side) {
        return boardsWon[side];
    }

    /** The small boards that are neither won nor full. */
    int boardsInPlay() {
        return boardsInPlay;
    }

    /** The small boards that the mover may play on: one, or all in play, or none once the round is over. */
    int boardsAllowed() {
        return boardsAllowed;
    }

    boolean isOver() {
        return boardsAllowed == 0;
    }

    /** Whether the last move made a line of small boards. */
    boolean isLost() {
        return lost;
    }
}
