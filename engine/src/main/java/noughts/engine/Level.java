package noughts.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * How carefully the computer plays. All levels see the same board, and all vary their play. The descriptions here are
 * of the solved variants; a {@link Bot} plays any game.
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
        double[] odds = odds(round);
        double roll = random.nextDouble();
        int picked = -1;
        for (int cell = 0; cell < odds.length && roll >= 0; cell++) {
            if (odds[cell] > 0) {
                picked = cell;
                roll -= odds[cell];
            }
        }
        return picked;
    }

    /** The chance of each cell, so that tests can cover every move that a level might pick. */
    double[] odds(Round round) {
        var tactics = new Tactics(round);
        List<Integer> wins = tactics.wins();
        List<Integer> forced = wins.isEmpty() ? tactics.threats() : wins;
        return switch (this) {
            case EASY -> sometimes(EASY_SEES_WIN, wins, evenly(round.legalMoves()));
            case MEDIUM -> evenly(forced.isEmpty() ? round.legalMoves() : forced);
            case HARD ->
                forced.isEmpty()
                        ? sometimes(HARD_SLIPS, tactics.movesWorth(Value.LOSS), evenly(tactics.strongest()))
                        : evenly(forced);
            case UNBEATABLE -> weighted(tactics.strongest(), cell -> Math.pow(1 + tactics.pitfalls(cell), 3));
        };
    }

    private static double[] sometimes(double chance, List<Integer> cells, double[] otherwise) {
        if (cells.isEmpty()) {
            return otherwise;
        }
        double[] odds = evenly(cells);
        Arrays.setAll(odds, cell -> chance * odds[cell] + (1 - chance) * otherwise[cell]);
        return odds;
    }

    private static double[] evenly(List<Integer> cells) {
        return weighted(cells, cell -> 1);
    }

    private static double[] weighted(List<Integer> cells, IntToDoubleFunction weight) {
        var weights = new double[Cells.COUNT];
        cells.forEach(cell -> weights[cell] = weight.applyAsDouble(cell));
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(each -> each / total).toArray();
    }
}
