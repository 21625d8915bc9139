package noughts.engine.ai;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.ToIntFunction;
import noughts.engine.games.Game;
import noughts.engine.games.Nine;
import noughts.engine.games.Position;

/**
 * Finds the moves that lead to one day's puzzles. In each game the days of a cycle draw from sets of positions that
 * have nothing in common, even when turned or mirrored. So a day needs no list of earlier puzzles to differ from them.
 *
 * <p>Players compare puzzles across servers and releases, so no change here may alter any day's result.
 */
public final class PuzzleMaker {
    /** The most moves that a puzzle's win takes. */
    public static final int LONGEST_WIN = 4;

    /** A day tries for one of these lengths of win. */
    private static final int[] WANTED_WINS = {2, 3, 3, 3, 4};

    /** A prime, so that stepping by it visits each place of a shorter list once, and neighbours are far apart. */
    private static final int STRIDE = 7919;

    private static final int SYMMETRIES = 8;
    private static final int CLASSIC_MOST_MOVES = 5;

    /** There are 378 ways to make the first four moves, not counting symmetries. That is the cycle's length. */
    private static final int VANISHING_OPENING = 4;

    /** The ways to make the fifth and sixth moves. */
    private static final int VANISHING_ENDINGS = 5 * 4;

    /** With this step between the openings of a day's positions, every day of the cycle has a puzzle among them. */
    private static final int VANISHING_STRIDE = 301;

    /**
     * The heights that each column may have. An outline is one height for each column. The third is always lower than
     * the fifth, so no outline is the mirror image of another.
     */
    private static final int[][] COLUMN_HEIGHTS = {
        {0, 1, 2, 3}, {0, 1, 2, 3}, {1, 2}, {2, 3, 4, 5}, {3, 4, 5}, {0, 1, 2, 3}, {0, 1, 2, 3}
    };

    /** The day decides the heights of these columns. They have 384 outlines, which is the cycle's length. */
    private static final int COLUMNS_OF_THE_DAY = 5;

    /** After so many random boards, any win that is quick to find will do. */
    private static final int BOARDS_FOR_WANTED_WIN = 150;

    private static final int QUICK_WIN = 3;
    private static final int MOST_BOARDS = 10_000;

    private final int day;
    private final Dice dice;

    /** The day is counted from 0. A maker serves for one puzzle. */
    public PuzzleMaker(int day) {
        this.day = day;
        // The multiplier spreads the bits, since xorshift starts alike from small seeds.
        dice = new Dice((day + 1) * 0x9E3779B9);
    }

    /** The game has so few puzzles that the days go through a list of them all. */
    public List<Integer> classic(Game game) {
        var puzzles = new ArrayList<List<Integer>>();
        List<List<Integer>> openings = List.of(List.of());
        for (int length = 1; length <= CLASSIC_MOST_MOVES; length++) {
            openings = extend(openings, PuzzleMaker::boardCode);
            for (List<Integer> moves : openings) {
                if (isPuzzle(after(game, moves), 2, LONGEST_WIN)) {
                    puzzles.add(moves);
                }
            }
        }
        return turned(puzzles.get(day * STRIDE % puzzles.size()), dice.roll(SYMMETRIES));
    }

    /** The 7,560 positions of six marks are divided among the days of the cycle, and a day picks among its twenty. */
    public List<Integer> vanishing(Game game) {
        List<List<Integer>> openings = List.of(List.of());
        for (int length = 1; length <= VANISHING_OPENING; length++) {
            openings = extend(openings, PuzzleMaker::orderCode);
        }
        int wanted = wantedWin();
        int first = dice.roll(VANISHING_ENDINGS);
        List<Integer> best = List.of();
        int bestMiss = LONGEST_WIN;
        for (int tried = 0; tried < VANISHING_ENDINGS && bestMiss > 0; tried++) {
            int ending = (first + tried) % VANISHING_ENDINGS;
            var moves = new ArrayList<>(openings.get((day * STRIDE + ending * VANISHING_STRIDE) % openings.size()));
            moves.add(freeCells(moves).get(ending / 4));
            moves.add(freeCells(moves).get(ending % 4));
            Position position = after(game, moves);
            int miss = Math.abs(ForcedWin.length(position, LONGEST_WIN) - wanted);
            if (miss < bestMiss && isPuzzle(position, 2, LONGEST_WIN)) {
                best = moves;
                bestMiss = miss;
            }
        }
        return turned(best, dice.roll(SYMMETRIES));
    }

    /** Each day of the cycle has its own outlines, and fills them at random until one is a puzzle. */
    public List<Integer> fourInARow(Game game) {
        int wanted = wantedWin();
        for (int tried = 0; tried < MOST_BOARDS; tried++) {
            List<Integer> moves = fill(game, outline());
            Position position = after(game, moves);
            boolean needsWantedWin = tried < BOARDS_FOR_WANTED_WIN;
            // If the player had to block, the first move would be obvious.
            if (!ForcedWin.winsAtOnce(position.passed().orElseThrow())
                    && isPuzzle(position, needsWantedWin ? wanted : 2, needsWantedWin ? wanted : QUICK_WIN)) {
                return moves;
            }
        }
        throw new IllegalStateException("day " + day + " has no puzzle");
    }

    private int wantedWin() {
        return WANTED_WINS[dice.roll(WANTED_WINS.length)];
    }

    /** Whether the quickest win takes from {@code least} to {@code most} moves, and only one move starts it. */
    private static boolean isPuzzle(Position position, int least, int most) {
        int length = ForcedWin.length(position, most);
        return length >= least
                && length <= most
                && ForcedWin.firstMoves(position, length).size() == 1;
    }

    /** Stops at a line, after which nobody can move or win. */
    private static Position after(Game game, List<Integer> moves) {
        Position position = game.start();
        for (int index = 0; index < moves.size() && position.lines().isEmpty(); index++) {
            position = position.play(moves.get(index));
        }
        return position;
    }

    /** The column of each mark in one of this day's outlines. */
    private List<Integer> outline() {
        var columns = new ArrayList<Integer>();
        boolean isMirrored = dice.roll(2) == 1;
        int digits = day * STRIDE;
        for (int column = 0; column < COLUMN_HEIGHTS.length; column++) {
            int[] heights = COLUMN_HEIGHTS[column];
            int height = heights[column < COLUMNS_OF_THE_DAY ? digits % heights.length : dice.roll(heights.length)];
            for (int row = 0; row < height; row++) {
                columns.add(isMirrored ? COLUMN_HEIGHTS.length - 1 - column : column);
            }
            digits /= heights.length;
        }
        return columns;
    }

    /** Drops a mark into each of these columns, in a random order. */
    private List<Integer> fill(Game game, List<Integer> columns) {
        int width = COLUMN_HEIGHTS.length;
        var left = new ArrayList<>(columns);
        var heights = new int[width];
        var moves = new ArrayList<Integer>();
        while (!left.isEmpty()) {
            int column = left.remove(dice.roll(left.size()));
            heights[column]++;
            moves.add(game.cells() - heights[column] * width + column);
        }
        return moves;
    }

    /** Every way to add a move on nine squares, keeping one of those that have the same code under some symmetry. */
    private static List<List<Integer>> extend(List<List<Integer>> openings, ToIntFunction<List<Integer>> code) {
        var seen = new HashSet<Integer>();
        var longer = new ArrayList<List<Integer>>();
        for (List<Integer> opening : openings) {
            for (int cell : freeCells(opening)) {
                var moves = new ArrayList<>(opening);
                moves.add(cell);
                if (!seen.contains(code.applyAsInt(moves))) {
                    longer.add(moves);
                    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
                        seen.add(code.applyAsInt(turned(moves, symmetry)));
                    }
                }
            }
        }
        return longer;
    }

    private static List<Integer> freeCells(List<Integer> moves) {
        int free = Nine.ALL;
        for (int cell : moves) {
            free &= ~(1 << cell);
        }
        return Nine.list(free);
    }

    /** The same for all orders of moves that give one board. */
    private static int boardCode(List<Integer> moves) {
        int code = 0;
        for (int index = 0; index < moves.size(); index++) {
            code |= 1 << (moves.get(index) + index % 2 * Nine.COUNT);
        }
        return code;
    }

    /** Different for each order, which decides when marks vanish. */
    private static int orderCode(List<Integer> moves) {
        int code = 0;
        for (int cell : moves) {
            code = code * Nine.COUNT + cell;
        }
        return code;
    }

    /** The three bits of a symmetry say whether to flip the rows, to flip the columns, and to swap the two. */
    private static List<Integer> turned(List<Integer> moves, int symmetry) {
        var cells = new ArrayList<Integer>();
        for (int cell : moves) {
            int row = (symmetry & 1) == 0 ? cell / 3 : 2 - cell / 3;
            int column = (symmetry & 2) == 0 ? cell % 3 : 2 - cell % 3;
            cells.add((symmetry & 4) == 0 ? row * 3 + column : column * 3 + row);
        }
        return cells;
    }
}
