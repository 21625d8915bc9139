package noughts.engine;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Ultimate's rules as they are told, on text and with none of the engine's code, to check the bitboards against.
 *
 * @param sentTo the square last played, or -1 at the start
 */
public record PlainUltimate(String cells, char mover, int sentTo) {
    static final List<List<Integer>> LINES = List.of(
            List.of(0, 1, 2),
            List.of(3, 4, 5),
            List.of(6, 7, 8),
            List.of(0, 3, 6),
            List.of(1, 4, 7),
            List.of(2, 5, 8),
            List.of(0, 4, 8),
            List.of(2, 4, 6));

    public static PlainUltimate after(Mark opener, List<Integer> moves) {
        var plain = new PlainUltimate(".".repeat(81), opener.name().charAt(0), -1);
        for (int cell : moves) {
            plain = plain.play(cell);
        }
        return plain;
    }

    public PlainUltimate play(int cell) {
        return new PlainUltimate(cells.substring(0, cell) + mover + cells.substring(cell + 1), other(), cell % 9);
    }

    char other() {
        return mover == 'X' ? 'O' : 'X';
    }

    String boards() {
        return IntStream.range(0, 9)
                .mapToObj(board -> stateOf(cells.substring(9 * board, 9 * board + 9)))
                .collect(Collectors.joining());
    }

    private static String stateOf(String squares) {
        if (!lines(squares, 'X').isEmpty()) {
            return "X";
        }
        if (!lines(squares, 'O').isEmpty()) {
            return "O";
        }
        return squares.contains(".") ? "." : "-";
    }

    /** The lines of small boards that the last move made. */
    List<List<Integer>> winningLines() {
        return lines(boards(), other());
    }

    private static List<List<Integer>> lines(String nine, char mark) {
        return LINES.stream()
                .filter(line -> line.stream().allMatch(place -> nine.charAt(place) == mark))
                .toList();
    }

    List<Integer> legal() {
        String boards = boards();
        if (!lines(boards, other()).isEmpty()) {
            return List.of();
        }
        boolean free = sentTo < 0 || boards.charAt(sentTo) != '.';
        return IntStream.range(0, 81)
                .filter(cell -> cells.charAt(cell) == '.' && boards.charAt(cell / 9) == '.')
                .filter(cell -> free || cell / 9 == sentTo)
                .boxed()
                .toList();
    }

    public int emptyCellsInPlay() {
        String boards = boards();
        return (int) IntStream.range(0, 81)
                .filter(cell -> cells.charAt(cell) == '.' && boards.charAt(cell / 9) == '.')
                .count();
    }

    /** What the mover gets with perfect play, by trying everything: 1, 0 or -1. */
    public int value() {
        List<Integer> legal = legal();
        if (legal.isEmpty()) {
            return winningLines().isEmpty() ? 0 : -1;
        }
        int best = -1;
        for (int i = 0; i < legal.size() && best < 1; i++) {
            best = Math.max(best, -play(legal.get(i)).value());
        }
        return best;
    }
}
