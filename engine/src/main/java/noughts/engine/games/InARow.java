package noughts.engine.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Marks stay where they are put, and {@code length} or more in a row, a column or a diagonal win.
 *
 * @param gravity whether only the lowest empty cell of each column may be played
 */
public record InARow(int columns, int rows, int length, boolean gravity) implements Game {
    private static final int MOST_CELLS_TO_SOLVE = 9;
    private static final char OPENER = '1';
    private static final char SECOND = '2';
    private static final List<Step> DIRECTIONS =
            List.of(new Step(1, 0), new Step(0, 1), new Step(1, 1), new Step(-1, 1));

    private record Step(int right, int down) {}

    /** A game in which any empty cell may be played. */
    public InARow(int columns, int rows, int length) {
        this(columns, rows, length, /* gravity= */ false);
    }

    @Override
    public Position start() {
        return new Grid(this, String.valueOf(Position.EMPTY).repeat(cells()), OPENER, List.of());
    }

    @Override
    public int cells() {
        return columns * rows;
    }

    @Override
    public OptionalInt width() {
        return OptionalInt.of(columns);
    }

    @Override
    public boolean isSolved() {
        return cells() <= MOST_CELLS_TO_SOLVE;
    }

    /**
     * A position of such a game. The searches read it whole.
     *
     * @param marks one character for each cell: {@code toMove} for the mover's marks, and {@link #EMPTY} for none
     */
    public record Grid(InARow game, String marks, char toMove, List<List<Integer>> lines) implements Position {
        @Override
        public List<Integer> legalMoves() {
            var cells = new ArrayList<Integer>();
            for (int cell = 0; cell < marks.length(); cell++) {
                if (isLegal(cell)) {
                    cells.add(cell);
                }
            }
            return cells;
        }

        @Override
        public boolean isLegal(int cell) {
            boolean isEmpty = cell >= 0 && cell < marks.length() && marks.charAt(cell) == EMPTY;
            return isEmpty && lines.isEmpty() && !wouldFall(cell);
        }

        @Override
        public boolean hasLegalMove() {
            return lines.isEmpty() && marks.indexOf(EMPTY) >= 0;
        }

        @Override
        public Position play(int cell) {
            char[] placed = marks.toCharArray();
            placed[cell] = toMove;
            return new Grid(game, new String(placed), waiting(), winsAt(cell) ? linesThrough(cell) : List.of());
        }

        @Override
        public boolean winsAt(int cell) {
            for (Step step : DIRECTIONS) {
                if (run(cell, step, -1) + 1 + run(cell, step, 1) >= game.length) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String board(char mover, char other) {
            return marks.replace(toMove, mover).replace(waiting(), other);
        }

        @Override
        public Optional<Position> passed() {
            return Optional.of(new Grid(game, marks, waiting(), lines));
        }

        @Override
        public String whyIllegal(int cell) {
            return "is not the lowest empty cell of its column";
        }

        private boolean wouldFall(int cell) {
            int below = cell + game.columns;
            return game.gravity && below < marks.length() && marks.charAt(below) == EMPTY;
        }

        private char waiting() {
            return toMove == OPENER ? SECOND : OPENER;
        }

        private List<List<Integer>> linesThrough(int cell) {
            var found = new ArrayList<List<Integer>>();
            for (Step step : DIRECTIONS) {
                var line = new ArrayList<Integer>();
                for (int offset = -run(cell, step, -1); offset <= run(cell, step, 1); offset++) {
                    line.add(cell + offset * (step.down * game.columns + step.right));
                }
                if (line.size() >= game.length) {
                    found.add(List.copyOf(line));
                }
            }
            return List.copyOf(found);
        }

        /** How many of the mover's marks lie in a row beside this cell, going forwards (1) or backwards (-1). */
        private int run(int cell, Step step, int way) {
            int count = 0;
            int column = cell % game.columns + way * step.right;
            int row = cell / game.columns + way * step.down;
            while (isMovers(column, row)) {
                count++;
                column += way * step.right;
                row += way * step.down;
            }
            return count;
        }

        private boolean isMovers(int column, int row) {
            boolean isOnBoard = column >= 0 && column < game.columns && row >= 0 && row < game.rows;
            return isOnBoard && marks.charAt(row * game.columns + column) == toMove;
        }
    }
}
