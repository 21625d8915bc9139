package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Four and five in a row, written plainly and apart from the engine, for the tests to compare it with. */
final class PlainInARow {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final boolean falls;
    private final int length;
    private final int width;
    private final Mark[][] rows;

    private PlainInARow(boolean falls) {
        this.falls = falls;
        length = falls ? 4 : 5;
        width = falls ? 7 : 15;
        rows = new Mark[falls ? 6 : 15][width];
    }

    static PlainInARow of(Round round) {
        var board = new PlainInARow(round.game() == Variant.FOUR_IN_A_ROW);
        Mark mark = round.opener();
        for (int cell : round.moves()) {
            board.set(cell, mark);
            mark = mark.other();
        }
        return board;
    }

    private void set(int cell, Mark mark) {
        rows[cell / width][cell % width] = mark;
    }

    /** The cells that could take a mark, whether or not there is a line already. */
    List<Integer> free() {
        return IntStream.range(0, rows.length * width)
                .filter(cell -> rows[cell / width][cell % width] == null)
                .filter(cell ->
                        !falls || cell / width == rows.length - 1 || rows[cell / width + 1][cell % width] != null)
                .boxed()
                .toList();
    }

    /** The runs that are long enough to win, if this cell has the mark. */
    List<List<Integer>> lines(Mark mark, int cell) {
        return runs(mark, cell).stream().filter(run -> run.size() >= length).toList();
    }

    int longestRun(Mark mark, int cell) {
        return runs(mark, cell).stream().mapToInt(List::size).max().orElseThrow();
    }

    List<Integer> wins(Mark mark) {
        return free().stream().filter(cell -> longestRun(mark, cell) >= length).toList();
    }

    /** Whether a move beside one of its own marks would give a player two ways to win. */
    boolean canFork(Mark mark) {
        return free().stream().filter(cell -> longestRun(mark, cell) > 1).anyMatch(cell -> {
            set(cell, mark);
            boolean forks = wins(mark).size() > 1;
            set(cell, null);
            return forks;
        });
    }

    /** 1, 0 or -1 for the mover, from trying every move to the end. */
    int value(Mark mover) {
        if (!wins(mover).isEmpty()) {
            return 1;
        }
        int best = free().isEmpty() ? 0 : -1;
        for (int cell : free()) {
            set(cell, mover);
            best = Math.max(best, -value(mover.other()));
            set(cell, null);
        }
        return best;
    }

    private List<List<Integer>> runs(Mark mark, int cell) {
        var runs = new ArrayList<List<Integer>>();
        for (int[] direction : DIRECTIONS) {
            var run = new ArrayList<>(List.of(cell));
            for (int way = -1; way <= 1; way += 2) {
                int row = cell / width + way * direction[0];
                int column = cell % width + way * direction[1];
                while (row >= 0 && row < rows.length && column >= 0 && column < width && rows[row][column] == mark) {
                    run.add(row * width + column);
                    row += way * direction[0];
                    column += way * direction[1];
                }
            }
            run.sort(null);
            runs.add(run);
        }
        return runs;
    }
}
