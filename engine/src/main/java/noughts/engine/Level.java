package noughts.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * How carefully the computer plays. All levels see the same board, and all vary their play. The descriptions here
 * are of the solved games. In any other, a level sets how far a {@link Bot} searches, and how often it
 * moves without a search.
 */
public enum Level {
    /** Plays at random, but usually takes a win that is there. */
    EASY,
    /** Always takes a win and blocks a threat, and otherwise plays at random. */
    MEDIUM,
    /** Always wins and blocks, and otherwise plays perfectly but for an occasional slip that loses. */
    HARD,
    /** Plays perfectly, wins as fast as it can, and leans to moves that leave the most ways to go wrong. */
    UNBEATABLE;

    private static final double EASY_SEES_WIN = 0.6;
    private static final double HARD_SLIPS = 0.14;

    /**
     * Picks a cell for the player to move.
     *
     * @throws IllegalStateException if the round is over
     */
    public int pick(Round round, RandomGenerator random) {
        return new Bot(this).pick(round, random);
    }

    /** The chance of each cell in a solved game. */
    double[] odds(Round round) {
        var values = new MoveValues(round);
        var threats = new Threats(round);
        List<Integer> forced = threats.forced();
        int size = round.game().cells();
        return switch (this) {
            case EASY -> sometimes(EASY_SEES_WIN, threats.wins(), evenly(size, round.legalMoves()));
            case MEDIUM -> evenly(size, forced.isEmpty() ? round.legalMoves() : forced);
            case HARD ->
                forced.isEmpty()
                        ? sometimes(HARD_SLIPS, values.movesWorth(Value.LOSS), evenly(size, values.strongest()))
                        : evenly(size, forced);
            case UNBEATABLE -> weighted(size, values.strongest(), cell -> Math.pow(1 + values.losingReplies(cell), 3));
        };
    }

    private static double[] sometimes(double chance, List<Integer> cells, double[] otherwise) {
        if (cells.isEmpty()) {
            return otherwise;
        }
        double[] odds = evenly(otherwise.length, cells);
        Arrays.setAll(odds, cell -> chance * odds[cell] + (1 - chance) * otherwise[cell]);
        return odds;
    }

    private static double[] evenly(int size, List<Integer> cells) {
        return weighted(size, cells, cell -> 1);
    }

    private static double[] weighted(int size, List<Integer> cells, IntToDoubleFunction weight) {
        var weights = new double[size];
        double total = 0;
        for (int cell : cells) {
            weights[cell] = weight.applyAsDouble(cell);
            total += weights[cell];
        }
        for (int cell : cells) {
            weights[cell] /= total;
        }
        return weights;
    }
}
