package noughts.engine;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** Someone who picks moves, for the tests and the benchmark. */
interface Player {
    Player RANDOM = (round, random) -> anyOf(round.legalMoves(), random);

    /** A beginner at Ultimate, who takes a small board when it can, and sees nothing else. */
    Player BOARD_TAKER = (round, random) -> {
        List<Integer> taking = round.legalMoves().stream()
                .filter(cell -> takesBoard(round, cell))
                .toList();
        return anyOf(taking.isEmpty() ? round.legalMoves() : taking, random);
    };

    /** A beginner at four or five in a row, who makes the longest row that it can, and never blocks. */
    Player LINE_BUILDER = (round, random) -> {
        PlainInARow board = PlainInARow.of(round);
        var byLength = new TreeMap<>(
                round.legalMoves().stream().collect(groupingBy(cell -> board.longestRun(round.mover(), cell))));
        return anyOf(byLength.lastEntry().getValue(), random);
    };

    int pick(Round round, RandomGenerator random);

    static Player of(Level level) {
        return new Bot(level)::pick;
    }

    private static boolean takesBoard(Round round, int cell) {
        return Character.isLetter(round.play(cell).smallBoards().orElseThrow().charAt(cell / 9));
    }

    private static int anyOf(List<Integer> cells, RandomGenerator random) {
        return cells.get(random.nextInt(cells.size()));
    }
}
