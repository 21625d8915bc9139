package noughts.engine.ai;

import noughts.engine.games.Position;

/**
 * A board of four in a row as sets of bits, which the solver overwrites so that it allocates nothing.
 *
 * <p>Each set is two ints, because a long is many times slower in the browser. One has the odd rows (1, 3 and 5, from
 * the bottom) and the other the even rows. In both, a column has three bits from the bottom up, and then a spare bit that
 * keeps lines from running into the next column. A move is one such bit, since a column has only one playable cell.
 */
final class SolverBoard {
    static final int COLUMNS = 7;
    static final int ROWS = 6;
    static final int CELLS = COLUMNS * ROWS;

    private static final int COLUMN_BITS = 4;
    private static final int BOTTOM = 0x1111111;
    private static final int TOP = 0x4444444;
    private static final int BOARD = 0x7777777;

    /** For each column, how near it is to the middle. */
    private static final int[] CENTRALITY = {0, 2, 4, 6, 5, 3, 1};

    private int marks;
    // "Mine" are the mover's. A threat is an empty cell that would complete four, whether or not it is playable yet.
    private int mineOdd;
    private int mineEven;
    private int theirsOdd;
    private int theirsEven;
    private int myThreatsOdd;
    private int myThreatsEven;
    private int theirThreatsOdd;
    private int theirThreatsEven;
    private int playableOdd = BOTTOM;
    private int playableEven;

    static SolverBoard of(Position position) {
        var board = new SolverBoard();
        String text = position.board('m', 't');
        for (int cell = 0; cell < CELLS; cell++) {
            int mine = text.charAt(cell) == 'm' ? moveAt(cell) : 0;
            int theirs = text.charAt(cell) == 't' ? moveAt(cell) : 0;
            if (heightOf(cell) % 2 == 0) {
                board.mineOdd |= mine;
                board.theirsOdd |= theirs;
            } else {
                board.mineEven |= mine;
                board.theirsEven |= theirs;
            }
            board.marks += Integer.bitCount(mine | theirs);
        }
        board.myThreatsOdd = oddCompletions(board.mineOdd, board.mineEven) & board.emptyOdd();
        board.myThreatsEven = evenCompletions(board.mineOdd, board.mineEven) & board.emptyEven();
        board.findPlayableCellsAndTheirThreats();
        return board;
    }

    static int moveAt(int cell) {
        return 1 << (cell % COLUMNS * COLUMN_BITS + heightOf(cell) / 2);
    }

    private static int heightOf(int cell) {
        return ROWS - 1 - cell / COLUMNS;
    }

    /** Becomes the board after a move on another, with the other player to move. */
    void setAfter(SolverBoard before, int move) {
        int odd = move & before.playableOdd;
        int even = move & before.playableEven;
        marks = before.marks + 1;
        mineOdd = before.theirsOdd;
        mineEven = before.theirsEven;
        theirsOdd = before.mineOdd | odd;
        theirsEven = before.mineEven | even;
        myThreatsOdd = before.theirThreatsOdd & ~odd;
        myThreatsEven = before.theirThreatsEven & ~even;
        findPlayableCellsAndTheirThreats();
    }

    private void findPlayableCellsAndTheirThreats() {
        int emptyOdd = emptyOdd();
        int emptyEven = emptyEven();
        playableOdd = emptyOdd & ~(emptyEven << 1);
        playableEven = emptyEven & ~emptyOdd;
        theirThreatsOdd = oddCompletions(theirsOdd, theirsEven) & emptyOdd;
        theirThreatsEven = evenCompletions(theirsOdd, theirsEven) & emptyEven;
    }

    int marks() {
        return marks;
    }

    /** With {@link #evenKey}, it identifies the board in 28 bits each: the mover's marks, and the cell above each pile. */
    int oddKey() {
        return mineOdd | playableOdd;
    }

    /** A full column sets its spare bit. */
    int evenKey() {
        return mineEven | playableEven | ((mineEven | theirsEven) & TOP) << 1;
    }

    int winningMoves() {
        return (playableOdd & myThreatsOdd) | (playableEven & myThreatsEven);
    }

    /** The moves after which the other player can't win at once. */
    int safeMoves() {
        int blocks = (playableOdd & theirThreatsOdd) | (playableEven & theirThreatsEven);
        if ((blocks & (blocks - 1)) != 0) {
            return 0;
        }
        int underThreats = (playableOdd & theirThreatsEven) | (playableEven & (theirThreatsOdd >>> 1));
        return (blocks != 0 ? blocks : playableOdd | playableEven) & ~underThreats;
    }

    /** How good the move that led here looks: first by its player's threats, and then by how central it is. */
    int promiseOf(int move) {
        int threats = Integer.bitCount(theirThreatsOdd) + Integer.bitCount(theirThreatsEven);
        return threats * COLUMNS + CENTRALITY[Integer.numberOfTrailingZeros(move) / COLUMN_BITS];
    }

    /**
     * The most that the mover can get if the other player always answers in the same column: -1 for a loss, 0 for a draw,
     * and 1 if that plan proves nothing.
     *
     * <p>The plan gives the mover the odd cells and the other player the even ones. A playable even cell has no partner
     * below it, so one such cell is answered with another, and here the mover is credited with them all. That needs an
     * even number of empty cells. With an odd number it needs a threat on an odd row, under which the roles are swapped.
     */
    int ceiling() {
        int evenThreats = theirThreatsEven & ~playableEven;
        int neverReached = (evenThreats << 1) | ((evenThreats << 2) & TOP);
        int getsOdd = emptyOdd() & ~neverReached;
        if (marks % 2 == 0) {
            if (hasFour(mineOdd | getsOdd, mineEven | playableEven)) {
                return 1;
            }
            return hasFour(theirsOdd, theirsEven | (emptyEven() & ~playableEven)) ? -1 : 0;
        }
        int oddThreats = theirThreatsOdd & getsOdd & ~playableOdd;
        if (oddThreats == 0) {
            return 1;
        }
        int threat = oddThreats & -oddThreats;
        int column = 7 << (Integer.numberOfTrailingZeros(threat) & -COLUMN_BITS);
        int underThreat = emptyEven() & column & (threat - 1);
        return hasFour(mineOdd | playableOdd | (getsOdd & ~column), mineEven | playableEven | underThreat) ? 1 : -1;
    }

    private int emptyOdd() {
        return BOARD & ~(mineOdd | theirsOdd);
    }

    private int emptyEven() {
        return BOARD & ~(mineEven | theirsEven);
    }

    private static int oddCompletions(int odd, int even) {
        return completions(odd, even, even << 1);
    }

    private static int evenCompletions(int odd, int even) {
        return completions(even, odd >>> 1, odd);
    }

    /**
     * The cells of one kind of row that would complete four. For each such cell, the arguments say whether the player has
     * that cell, the one above it and the one below it. Shifting by 4 looks one column aside, and by 1 two rows away.
     */
    private static int completions(int level, int above, int below) {
        int upright = below & (level << 1) & (below << 1);
        int across = gaps(level << 12, level << 8, level << 4, level >>> 4, level >>> 8, level >>> 12);
        int rising = gaps(below << 13, level << 9, below << 4, above >>> 4, level >>> 9, above >>> 13);
        int falling = gaps(above << 11, level << 7, above << 4, below >>> 4, level >>> 7, below >>> 11);
        return upright | across | rising | falling;
    }

    /** The cells that have three marks beside them, given the three neighbours on each side along one line. */
    private static int gaps(int left3, int left2, int left1, int right1, int right2, int right3) {
        return (left1 & left2 & (left3 | right1)) | (right1 & right2 & (right3 | left1));
    }

    private static boolean hasFour(int odd, int even) {
        return (fourStarts(odd, even, even << 1) | fourStarts(even, odd >>> 1, odd)) != 0;
    }

    /** The cells of one kind of row at which a line of four starts, with the arguments of {@link #completions}. */
    private static int fourStarts(int level, int above, int below) {
        int upright = level & above;
        int across = level & (level >>> 4);
        int rising = level & (above >>> 4);
        int falling = level & (below >>> 4);
        return (upright & (upright >>> 1))
                | (across & (across >>> 8))
                | (rising & (rising >>> 9))
                | (falling & (falling >>> 7));
    }
}
