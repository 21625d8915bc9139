package noughts.engine.ai;

import static noughts.engine.ai.SolverBoard.CELLS;
import static noughts.engine.ai.SolverBoard.COLUMNS;

import noughts.engine.games.Position;

/**
 * An exact search of four in a row on 7 x 6 cells. It answers one kind of question: can the mover force at least a win,
 * or at least a draw? What it has proven speeds up later questions, so it is for one thread.
 */
public final class FourInARowSolver {
    // Scores, for the player to move.
    static final int LOSS = -1;
    static final int DRAW = 0;
    static final int WIN = 1;

    // Answers. Negating one gives the answer to the opposite question.
    static final int NO = -1;
    static final int UNKNOWN = 0;
    static final int YES = 1;

    // The facts in the table.
    private static final int WINS = 1;
    private static final int DOES_NOT_WIN = 2;
    private static final int LOSES = 4;
    private static final int DOES_NOT_LOSE = 8;

    private final SolverTable table;
    /** For each number of marks, the boards after the moves that are being tried, and how promising each is. */
    private final SolverBoard[][] children = new SolverBoard[CELLS][COLUMNS];

    private final int[][] promises = new int[CELLS][COLUMNS];
    private int nodesLeft;
    private long nodes;

    /** Its table grows to at most this many entries of 8 bytes, which must be a power of two. */
    public FourInARowSolver(int mostEntries) {
        table = new SolverTable(mostEntries);
        for (SolverBoard[] boards : children) {
            for (int index = 0; index < COLUMNS; index++) {
                boards[index] = new SolverBoard();
            }
        }
    }

    /** The mover's score in a running position, however long it takes: 1 wins, 0 draws and -1 loses. */
    public int score(Position position) {
        SolverBoard board = SolverBoard.of(position);
        if (!surelyReaches(board, DRAW)) {
            return LOSS;
        }
        return surelyReaches(board, WIN) ? WIN : DRAW;
    }

    /** How many boards it has searched so far. */
    public long nodes() {
        return nodes;
    }

    private boolean surelyReaches(SolverBoard board, int target) {
        int answer = UNKNOWN;
        while (answer == UNKNOWN) {
            answer = reaches(board, target, Integer.MAX_VALUE);
        }
        return answer == YES;
    }

    /** Whether the mover can force at least a {@link #WIN} or a {@link #DRAW}, unless that takes too many nodes. */
    int reaches(SolverBoard board, int target, int mostNodes) {
        if (board.winningMoves() != 0) {
            return YES;
        }
        if (board.marks() == CELLS) {
            return target == DRAW ? YES : NO;
        }
        int answer = withoutSearch(board, target);
        if (answer == UNKNOWN) {
            nodesLeft = mostNodes;
            answer = search(board, target);
            nodes += mostNodes - nodesLeft;
        }
        return answer;
    }

    /** Whether the mover can force a line with at most this many moves of their own. It is quick for a few moves. */
    boolean winsWithin(SolverBoard board, int moves) {
        if (board.winningMoves() != 0) {
            return true;
        }
        for (int left = moves > 1 ? board.safeMoves() : 0; left != 0; left &= left - 1) {
            if (losesWithin(firstChild(board, left & -left), moves - 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the other player can force a line with at most this many moves of their own. */
    boolean losesWithin(SolverBoard board, int moves) {
        if (board.winningMoves() != 0 || board.marks() >= CELLS - 1) {
            return false;
        }
        for (int left = board.safeMoves(); left != 0; left &= left - 1) {
            if (moves == 1 || !winsWithin(firstChild(board, left & -left), moves)) {
                return false;
            }
        }
        return true;
    }

    private SolverBoard firstChild(SolverBoard board, int move) {
        SolverBoard child = children[board.marks()][0];
        child.setAfter(board, move);
        return child;
    }

    /** The board has no winning move, and {@link #withoutSearch} gives no answer for it. */
    private int search(SolverBoard board, int target) {
        if (nodesLeft == 0) {
            return UNKNOWN;
        }
        int nodesAtStart = nodesLeft--;
        // The mover wins if the other player can't draw, and draws if the other player can't win.
        int theirTarget = WIN - target;
        SolverBoard[] open = children[board.marks()];
        int[] promise = promises[board.marks()];
        int count = 0;
        // Any move that is already known to work saves searching the others.
        for (int left = board.safeMoves(); left != 0; left &= left - 1) {
            int move = left & -left;
            SolverBoard child = open[count];
            child.setAfter(board, move);
            int theirs = withoutSearch(child, theirTarget);
            if (theirs == NO) {
                return remember(board, target, YES, nodesAtStart);
            }
            if (theirs == UNKNOWN) {
                promise[count++] = child.promiseOf(move);
            }
        }
        for (int tried = 0; tried < count; tried++) {
            int theirs = search(open[takeHighest(promise, count)], theirTarget);
            if (theirs == UNKNOWN) {
                return UNKNOWN;
            }
            if (theirs == NO) {
                return remember(board, target, YES, nodesAtStart);
            }
        }
        return remember(board, target, NO, nodesAtStart);
    }

    private static int takeHighest(int[] promise, int count) {
        int highest = 0;
        for (int index = 1; index < count; index++) {
            if (promise[index] > promise[highest]) {
                highest = index;
            }
        }
        promise[highest] = Integer.MIN_VALUE;
        return highest;
    }

    /** The answer without a search, for a board that isn't full and has no winning move. */
    private int withoutSearch(SolverBoard board, int target) {
        if (board.safeMoves() == 0) {
            return NO;
        }
        if (board.marks() >= CELLS - 2) {
            return target == DRAW ? YES : NO;
        }
        if (board.ceiling() < target) {
            return NO;
        }
        int facts = table.factsOf(board);
        if ((facts & (target == WIN ? WINS : DOES_NOT_LOSE)) != 0) {
            return YES;
        }
        return (facts & (target == WIN ? DOES_NOT_WIN : LOSES)) != 0 ? NO : UNKNOWN;
    }

    private int remember(SolverBoard board, int target, int answer, int nodesAtStart) {
        int ifYes = target == WIN ? WINS | DOES_NOT_LOSE : DOES_NOT_LOSE;
        int ifNo = target == WIN ? DOES_NOT_WIN : LOSES | DOES_NOT_WIN;
        table.add(board, answer == YES ? ifYes : ifNo, nodesAtStart - nodesLeft);
        return answer;
    }
}
