package noughts.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Ways to play seeded games of four in a row. */
enum FourInARowGames {
    RANDOM,
    /** Takes a win, and never gives one away if it can help it. So do the others below. */
    CAREFUL,
    /** Leans to the middle columns, as good players do. */
    MIDDLE,
    /** Leans to the outer columns, which leaves the most lines open and is hardest to solve. */
    EDGES;

    static final Round START = Round.start(Variant.FOUR_IN_A_ROW, Mark.X);

    /** The round after these columns, which are counted from 1 at the left. */
    static Round columns(String columns) {
        Round round = START;
        for (int index = 0; index < columns.length(); index++) {
            round = round.play(cellIn(round, columns.charAt(index) - '0'));
        }
        return round;
    }

    static int cellIn(Round round, int column) {
        return round.legalMoves().stream()
                .filter(cell -> cell % 7 == column - 1)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("column " + column + " can't be played in " + round));
    }

    /** Always the same finished games. */
    List<Round> games(int count) {
        var random = new Random(name().hashCode());
        return Stream.generate(() -> game(random)).limit(count).toList();
    }

    private Round game(Random random) {
        Round round = START;
        while (!round.isOver()) {
            List<Integer> cells = this == RANDOM ? round.legalMoves() : carefulMoves(round);
            Stream<Integer> drawn = random.ints(3, 0, cells.size()).mapToObj(cells::get);
            Comparator<Integer> outwards = Comparator.comparing(cell -> Math.abs(cell % 7 - 3));
            round = round.play(
                    switch (this) {
                        case RANDOM, CAREFUL -> drawn.findFirst().orElseThrow();
                        case MIDDLE -> drawn.min(outwards).orElseThrow();
                        case EDGES -> drawn.max(outwards).orElseThrow();
                    });
        }
        return round;
    }

    private static List<Integer> carefulMoves(Round round) {
        List<Integer> wins = wins(round);
        List<Integer> safe = round.legalMoves().stream()
                .filter(cell -> wins(round.play(cell)).isEmpty())
                .toList();
        if (!wins.isEmpty()) {
            return wins;
        }
        return safe.isEmpty() ? round.legalMoves() : safe;
    }

    static List<Integer> wins(Round round) {
        return round.legalMoves().stream()
                .filter(cell -> round.runningPosition().winsAt(cell))
                .toList();
    }
}
