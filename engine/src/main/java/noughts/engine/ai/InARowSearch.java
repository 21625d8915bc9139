package noughts.engine.ai;

import java.util.Arrays;
import java.util.function.IntPredicate;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;

/**
 * An alpha-beta search for lines of four or more, which looks one move deeper at a time until its nodes are spent.
 * Without gravity there are too many cells to try, so it follows the most urgent ones, and a {@link ThreatSearch} looks
 * for each side's forced wins.
 */
final class InARowSearch implements Search {
    /** A value is a {@link WindowBoard#lead}, or from this size on a win or a loss. */
    private static final int WIN = 1 << 20;

    private static final int INFINITY = 1 << 30;

    /** Each first move gets a random bonus below this, which varies the play among moves that are nearly as good. */
    private static final int VARIETY = 8;

    private static final int MOST_FIRST_MOVES = 16;
    private static final int MOST_REPLIES = 8;

    /** The lead that is taken to be worth three quarters of the points. */
    private static final double CLEAR_LEAD = 200;

    private static final int MOST_CELLS_FOR_DRAW_PROOF = 16;
    private static final int DRAW_PROOF_NODES = 5_000;

    private final WindowBoard board;
    private final Dice dice;
    private int nodes;

    /** Whether a move that might matter was left out, after which nothing is proven. */
    private boolean skippedMoves;

    /** Whether the search at this depth has stopped short of the round's end anywhere. */
    private boolean guessed;

    InARowSearch(InARow.Grid grid, int nodes, int seed) {
        board = new WindowBoard(grid);
        dice = new Dice(seed);
        this.nodes = nodes;
    }

    /** It knows of no move limit, and its threats need lines of four or more. */
    static boolean suits(InARow.Grid grid, int movesLeft) {
        int emptyCells = 0;
        for (char mark : grid.marks().toCharArray()) {
            emptyCells += mark == Position.EMPTY ? 1 : 0;
        }
        return grid.game().length() >= 4 && movesLeft >= emptyCells;
    }

    @Override
    public int bestCell() {
        int block = board.win(board.waiting());
        return block >= 0 && board.win(board.mover()) < 0 ? block : outlook().cell();
    }

    @Override
    public Outlook outlook() {
        int win = board.hasGravity() ? board.win(board.mover()) : ThreatSearch.winningCell(board, nodes / 4);
        return win >= 0 ? new Outlook(win, 1, true) : deepen(firstMoves());
    }

    @Override
    public boolean provesDraw() {
        if (board.emptyCells() > MOST_CELLS_FOR_DRAW_PROOF) {
            return board.isDead();
        }
        nodes = DRAW_PROOF_NODES;
        return value(board.emptyCells(), -1, 1) == 0 && !guessed && !skippedMoves;
    }

    private int[] firstMoves() {
        int block = board.win(board.waiting());
        if (block >= 0) {
            return new int[] {block};
        }
        if (board.hasGravity()) {
            return mostUrgent(MOST_FIRST_MOVES);
        }
        int[] cells;
        if (board.fork(board.waiting()) >= 0) {
            int other = board.waiting();
            skippedMoves = true;
            cells = board.cells(MOST_FIRST_MOVES, cell -> board.windowsLacking(other, 2, cell) > 0);
            cells = preferring(cells, cell -> board.fork(other) < 0);
        } else {
            cells = mostUrgent(MOST_FIRST_MOVES);
        }
        int nodesForEach = nodes / 2 / cells.length;
        return preferring(cells, cell -> ThreatSearch.winningCell(board, nodesForEach) < 0);
    }

    private int[] mostUrgent(int most) {
        skippedMoves |= !board.hasGravity() && board.emptyCells() > most;
        return board.cells(board.hasGravity() ? board.emptyCells() : most, cell -> true);
    }

    /** The moves after which a test passes, or all of them if there is none. */
    private int[] preferring(int[] cells, IntPredicate testAfterMove) {
        var passed = new int[cells.length];
        int count = 0;
        for (int cell : cells) {
            board.play(cell);
            if (testAfterMove.test(cell)) {
                passed[count++] = cell;
            }
            board.undo(cell);
        }
        return count == 0 ? cells : Arrays.copyOf(passed, count);
    }

    /** The best move so far is kept first, so that a depth which is cut short can still improve on it. */
    private Outlook deepen(int[] cells) {
        var bonuses = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            bonuses[i] = dice.roll(VARIETY);
        }
        int value = 0;
        for (int depth = 0; ; depth++) {
            guessed = false;
            int best = -INFINITY;
            for (int i = 0; i < cells.length; i++) {
                int found = valueAfter(cells[i], depth, best - bonuses[i], INFINITY);
                // Any budget covers one look at each move.
                if (depth > 0 && isSpent()) {
                    return new Outlook(cells[0], share(value), false);
                }
                if (found + bonuses[i] > best) {
                    best = found + bonuses[i];
                    value = found;
                    moveToFront(cells, i);
                    moveToFront(bonuses, i);
                }
            }
            if (!guessed || Math.abs(value) >= WIN) {
                return skippedMoves
                        ? new Outlook(cells[0], share(value), false)
                        : new Outlook(cells[0], (1 + Integer.signum(value)) / 2.0, true);
            }
        }
    }

    private static void moveToFront(int[] values, int index) {
        int moved = values[index];
        System.arraycopy(values, 0, values, 1, index);
        values[0] = moved;
    }

    /** From 0.02 to 0.98, since only a proof is certain. */
    private static double share(int value) {
        return 0.5 + 0.48 * value / (Math.abs(value) + CLEAR_LEAD);
    }

    private int valueAfter(int cell, int depth, int alpha, int beta) {
        board.play(cell);
        int value = -value(depth, -beta, -alpha);
        board.undo(cell);
        return value;
    }

    /** The position's value for the mover. At or below alpha, and at or above beta, it is only a bound. */
    private int value(int depth, int alpha, int beta) {
        if (board.win(board.mover()) >= 0) {
            return winIn(1);
        }
        int block = board.win(board.waiting());
        if (block >= 0) {
            return valueAfter(block, depth, alpha, beta);
        }
        if (board.isDead()) {
            return 0;
        }
        if (!board.hasGravity() && board.fork(board.mover()) >= 0) {
            return winIn(3);
        }
        // A threat to fork is answered even at the last depth, or it would look better than it is.
        boolean facesFork = !board.hasGravity() && depth >= 0 && board.fork(board.waiting()) >= 0;
        if ((depth <= 0 && !facesFork) || isSpent()) {
            guessed = true;
            return board.lead();
        }
        int best = -INFINITY;
        for (int cell : facesFork ? board.repliesToFork() : mostUrgent(MOST_REPLIES)) {
            best = Math.max(best, valueAfter(cell, depth - 1, Math.max(alpha, best), beta));
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    /** A faster win is worth more than any bonus. */
    private int winIn(int moves) {
        return WIN + VARIETY * (board.emptyCells() - moves);
    }

    private boolean isSpent() {
        return board.nodes() >= nodes;
    }
}
