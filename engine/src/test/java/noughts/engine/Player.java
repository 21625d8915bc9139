package noughts.engine;

import java.util.List;
import java.util.random.RandomGenerator;

/** Someone who picks moves in Ultimate, for the tests and the benchmark. */
interface Player {
    Player RANDOM = (round, random) -> anyOf(round.legalMoves(), random);

    /** A child who has just learnt the rules: takes a small board when it can, and sees nothing else. */
    Player BOARD_TAKER = (round, random) -> {
        List<Integer> taking = round.legalMoves().stream()
                .filter(cell -> takesBoard(round, cell))
                .toList();
        return anyOf(taking.isEmpty() ? round.legalMoves() : taking, random);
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
