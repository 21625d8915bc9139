package noughts.engine.games;

/**
 * The rules of Ultimate on bitboards. Squares of a small board, and small boards of the big one, are nine-bit masks.
 * Players are sides: 0 opened, and 1 didn't.
 *
 * <p>Unlike the engine's public values it changes in place, so that a search allocates nothing for a move.
 */
public final class UltimateBits {
    public static final int CELLS = Nine.COUNT * Nine.COUNT;

    /** The squares of each side on each small board, at {@code 9 * side + board}. */
    private final int[] squares = new int[2 * Nine.COUNT];

    private final int[] boardsWon = new int[2];
    private int boardsInPlay = Nine.ALL;
    private int boardsAllowed = Nine.ALL;
    private int mover;
    private boolean lost;

    public UltimateBits copy() {
        var copy = new UltimateBits();
        copy.setTo(this);
        return copy;
    }

    public void setTo(UltimateBits other) {
        System.arraycopy(other.squares, 0, squares, 0, squares.length);
        boardsWon[0] = other.boardsWon[0];
        boardsWon[1] = other.boardsWon[1];
        boardsInPlay = other.boardsInPlay;
        boardsAllowed = other.boardsAllowed;
        mover = other.mover;
        lost = other.lost;
    }

    /** Plays a legal move. */
    public void play(int cell) {
        play(cell / Nine.COUNT, cell % Nine.COUNT);
    }

    public void play(int board, int square) {
        int own = squares(mover, board);
        squares[Nine.COUNT * mover + board] = own | 1 << square;
        if (Nine.has(Nine.completing(own), square)) {
            lost = Nine.has(Nine.completing(boardsWon[mover]), board);
            boardsWon[mover] |= 1 << board;
            boardsInPlay &= ~(1 << board);
        } else if (emptySquares(board) == 0) {
            boardsInPlay &= ~(1 << board);
        }
        boardsAllowed = lost ? 0 : Nine.has(boardsInPlay, square) ? 1 << square : boardsInPlay;
        mover ^= 1;
    }

    /** Whether the mover has a move that wins the round. */
    public boolean canWinAtOnce() {
        for (int boards = boardsAllowed & Nine.completing(boardsWon[mover]); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            if ((Nine.completing(squares(mover, board)) & emptySquares(board)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Writes the legal cells in rising order, and gives their number. */
    public int legalCells(int[] cells) {
        int count = 0;
        for (int boards = boardsAllowed; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            for (int empty = emptySquares(board); empty != 0; empty &= empty - 1) {
                cells[count++] = Nine.COUNT * board + Integer.numberOfTrailingZeros(empty);
            }
        }
        return count;
    }

    /** The side to move. */
    public int mover() {
        return mover;
    }

    public int squares(int side, int board) {
        return squares[Nine.COUNT * side + board];
    }

    public int emptySquares(int board) {
        return Nine.ALL & ~(squares(0, board) | squares(1, board));
    }

    public int boardsWon(int side) {
        return boardsWon[side];
    }

    /** The small boards that are neither won nor full. */
    public int boardsInPlay() {
        return boardsInPlay;
    }

    /** The small boards that the mover may play on: one, or all in play, or none once the round is over. */
    public int boardsAllowed() {
        return boardsAllowed;
    }

    public boolean isOver() {
        return boardsAllowed == 0;
    }

    /** Whether the last move made a line of small boards. */
    public boolean isLost() {
        return lost;
    }
}
