package noughts.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The rules of the puzzles' three games and a search of every line, written plainly and apart from the engine. */
final class PlainPuzzleSearch {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final boolean falls;
    private final boolean vanishes;
    private final int width;
    private final int height;
    private final List<Integer> moves = new ArrayList<>();

    /** 1 for the opener's marks, 2 for the other's, and 0 for none. */
    private final int[] marks;

    PlainPuzzleSearch(Round round) {
        falls = round.game() == Variant.FOUR_IN_A_ROW;
        vanishes = round.game() == Variant.VANISHING;
        width = falls ? 7 : 3;
        height = falls ? 6 : 3;
        marks = new int[width * height];
        round.moves().forEach(this::play);
    }

    /** The moves that force a win within so many of the mover's own. */
    List<Integer> winningMoves(int within) {
        return free().stream().filter(cell -> wins(cell, within)).toList();
    }

    private boolean wins(int cell, int within) {
        boolean wins = play(cell) || (within > 1 && everyReplyLoses(within - 1));
        undo();
        return wins;
    }

    private boolean everyReplyLoses(int within) {
        List<Integer> replies = free();
        for (int reply : replies) {
            boolean loses = !play(reply) && free().stream().anyMatch(cell -> wins(cell, within));
            undo();
            if (!loses) {
                return false;
            }
        }
        return !replies.isEmpty();
    }

    private List<Integer> free() {
        return IntStream.range(0, marks.length)
                .filter(cell -> marks[cell] == 0)
                .filter(cell -> !falls || cell + width >= marks.length || marks[cell + width] != 0)
                .boxed()
                .toList();
    }

    /** Returns whether the move makes a line. */
    private boolean play(int cell) {
        if (vanishes && moves.size() >= 6) {
            marks[moves.get(moves.size() - 6)] = 0;
        }
        marks[cell] = 1 + moves.size() % 2;
        moves.add(cell);
        for (int[] step : DIRECTIONS) {
            if (run(cell, step[0], step[1]) + run(cell, -step[0], -step[1]) + 1 >= (falls ? 4 : 3)) {
                return true;
            }
        }
        return false;
    }

    private void undo() {
        marks[moves.remove(moves.size() - 1)] = 0;
        if (vanishes && moves.size() >= 6) {
            marks[moves.get(moves.size() - 6)] = 1 + moves.size() % 2;
        }
    }

    private int run(int cell, int down, int right) {
        int row = cell / width + down;
        int column = cell % width + right;
        boolean isOnBoard = row >= 0 && row < height && column >= 0 && column < width;
        return isOnBoard && marks[row * width + column] == marks[cell] ? 1 + run(row * width + column, down, right) : 0;
    }
}
