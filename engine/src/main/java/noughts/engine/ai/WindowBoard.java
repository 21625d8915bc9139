package noughts.engine.ai;

import java.util.Arrays;
import java.util.function.IntPredicate;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;

/**
 * A board of {@link InARow} that a search changes in place. A window is a straight run of as many cells as a win takes,
 * and it is open until both sides have a mark in it. Each move updates the counts of the windows through its cell, so
 * that threats are found without reading any line. Side 0 is the opener, and side 1 the other.
 */
final class WindowBoard {
    /** With gravity, what a cell that would win is worth if the filling of the board leaves it to that side. */
    private static final int WELL_PLACED_THREAT = 60;

    private final InARow game;
    private final boolean[] taken;
    private final int[][] windowsThrough;
    private final int[] firstCells;
    private final int[] strides;

    /** By side and window. */
    private final int[][] marks;

    /** By side and by the number of marks that they lack: that side's open windows. */
    private final int[][] lacking;

    /** The same for the windows through each cell, which is the last index. */
    private final int[][][] lackingAt;

    /** By cell: how much it matters to either side. */
    private final int[] urgency;

    private final int[] scores = new int[2];
    private final int[] chosen;
    private int openWindows;
    private int marksPlaced;
    private int nodes;

    WindowBoard(InARow.Grid grid) {
        game = grid.game();
        int cells = game.cells();
        taken = new boolean[cells];
        windowsThrough = new int[cells][0];
        firstCells = new int[4 * cells];
        strides = new int[4 * cells];
        marks = new int[2][4 * cells];
        lacking = new int[2][game.length() + 1];
        lackingAt = new int[2][game.length() + 1][cells];
        urgency = new int[cells];
        chosen = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            addWindow(cell, 1, 0);
            addWindow(cell, 0, 1);
            addWindow(cell, 1, 1);
            addWindow(cell, -1, 1);
            marksPlaced += grid.marks().charAt(cell) == Position.EMPTY ? 0 : 1;
        }
        for (int cell = 0; cell < cells; cell++) {
            char mark = grid.marks().charAt(cell);
            if (mark != Position.EMPTY) {
                change(cell, mark == grid.toMove() ? mover() : waiting(), 1);
            }
        }
    }

    private void addWindow(int first, int right, int down) {
        int lastColumn = first % game.columns() + right * (game.length() - 1);
        int lastRow = first / game.columns() + down * (game.length() - 1);
        if (lastColumn < 0 || lastColumn >= game.columns() || lastRow >= game.rows()) {
            return;
        }
        int window = openWindows;
        firstCells[window] = first;
        strides[window] = down * game.columns() + right;
        for (int i = 0; i < game.length(); i++) {
            int cell = first + i * strides[window];
            int known = windowsThrough[cell].length;
            windowsThrough[cell] = Arrays.copyOf(windowsThrough[cell], known + 1);
            windowsThrough[cell][known] = window;
        }
        count(window, 1);
    }

    void play(int cell) {
        change(cell, mover(), 1);
        marksPlaced++;
        nodes++;
    }

    /** Takes back the last move, which was on this cell. */
    void undo(int cell) {
        marksPlaced--;
        change(cell, mover(), -1);
    }

    /** Adds (1) or removes (-1) a mark. */
    private void change(int cell, int side, int sign) {
        taken[cell] = sign > 0;
        for (int window : windowsThrough[cell]) {
            count(window, -1);
            marks[side][window] += sign;
            count(window, 1);
        }
    }

    /** Adds a window to the totals (1), or takes it out of them (-1). */
    private void count(int window, int sign) {
        int side = marks[0][window] == 0 ? 1 : 0;
        if (marks[side ^ 1][window] > 0) {
            return;
        }
        int held = marks[side][window];
        int length = game.length();
        int worth = held * held * held;
        openWindows += sign;
        scores[side] += sign * worth;
        lacking[side][length - held] += sign;
        int[] counts = lackingAt[side][length - held];
        // An empty window counts a little, which draws the first moves to the centre.
        int weight = sign * (1 + 4 * worth);
        for (int i = 0, cell = firstCells[window], stride = strides[window]; i < length; i++, cell += stride) {
            counts[cell] += sign;
            urgency[cell] += weight;
        }
    }

    /** How many moves have been tried on this board. Budgets are counted in these. */
    int nodes() {
        return nodes;
    }

    int mover() {
        return marksPlaced & 1;
    }

    int waiting() {
        return mover() ^ 1;
    }

    int emptyCells() {
        return taken.length - marksPlaced;
    }

    boolean hasGravity() {
        return game.gravity();
    }

    /** Whether no line can be made any more. */
    boolean isDead() {
        return openWindows == 0;
    }

    /** How many of a side's open windows through this cell lack just so many marks. */
    int windowsLacking(int side, int missing, int cell) {
        return lackingAt[side][missing][cell];
    }

    private boolean isPlayable(int cell) {
        int below = cell + game.columns();
        return !taken[cell] && (!game.gravity() || below >= taken.length || taken[below]);
    }

    /** The most urgent of the playable cells that pass a test, the most urgent first. */
    int[] cells(int most, IntPredicate test) {
        int count = 0;
        for (int cell = 0; cell < taken.length; cell++) {
            boolean hasPlace = count < most || urgency[cell] > urgency[chosen[most - 1]];
            if (hasPlace && isPlayable(cell) && test.test(cell)) {
                count = Math.min(count + 1, most);
                int place = count - 1;
                for (; place > 0 && urgency[chosen[place - 1]] < urgency[cell]; place--) {
                    chosen[place] = chosen[place - 1];
                }
                chosen[place] = cell;
            }
        }
        return Arrays.copyOf(chosen, count);
    }

    /** The first playable cell from this one on that wins for a side, or -1. */
    private int winFrom(int first, int side) {
        if (lacking[side][1] > 0) {
            int[] counts = lackingAt[side][1];
            for (int cell = first; cell < counts.length; cell++) {
                if (counts[cell] > 0 && isPlayable(cell)) {
                    return cell;
                }
            }
        }
        return -1;
    }

    /** A playable cell that wins for a side, or -1. */
    int win(int side) {
        return winFrom(0, side);
    }

    /** A playable cell that would give a side two ways to win, as the end of an open three does, or -1. */
    int fork(int side) {
        int[] counts = lackingAt[side][2];
        for (int cell = 0; cell < counts.length && lacking[side][2] > 1; cell++) {
            if (counts[cell] > 1 && isPlayable(cell)) {
                nodes++;
                change(cell, side, 1);
                int first = win(side);
                boolean forks = first >= 0 && winFrom(first + 1, side) >= 0;
                change(cell, side, -1);
                if (forks) {
                    return cell;
                }
            }
        }
        return -1;
    }

    /** Without gravity, every move that might meet a fork: it spoils a window of the fork, or threatens to win first. */
    int[] repliesToFork() {
        return cells(taken.length, cell -> lackingAt[0][2][cell] + lackingAt[1][2][cell] > 0);
    }

    /** A guess at how far ahead the mover is. */
    int lead() {
        int lead = scores[mover()] - scores[waiting()];
        if (!game.gravity()) {
            // The mover can make use of their windows first.
            return lead + scores[mover()] / 4;
        }
        for (int cell = 0; cell < taken.length; cell++) {
            // If every other column fills up first, this side gets the cell.
            int side = (taken.length - cell / game.columns() - 1) & 1;
            if (lackingAt[side][1][cell] > 0 && !taken[cell]) {
                lead += side == mover() ? WELL_PLACED_THREAT : -WELL_PLACED_THREAT;
            }
        }
        return lead;
    }
}
