package noughts.engine;

import java.util.random.RandomGenerator;
import noughts.engine.ai.CasualMove;
import noughts.engine.games.InARow;
import noughts.engine.games.Position;

/**
 * How a level plays a game that isn't solved. The figures are tuned with {@code scripts/bench-bots}, so that each level
 * scores 70 to 90% against the one below.
 *
 * @param budget the nodes or playouts of a search
 * @param casualPercent how often it tries a {@link CasualMove} first
 */
record Strength(Level level, int budget, int casualPercent) {
    static Strength of(Level level, Position position) {
        if (!(position instanceof InARow.Grid grid)) {
            return switch (level) {
                case EASY -> new Strength(level, 1_000, 76);
                case MEDIUM -> new Strength(level, 2_000, 55);
                case HARD -> new Strength(level, 5_000, 20);
                case UNBEATABLE -> new Strength(level, 8_000, 0);
            };
        }
        if (grid.game().gravity()) {
            return switch (level) {
                case EASY -> new Strength(level, 1_000, 55);
                case MEDIUM -> new Strength(level, 2_000, 56);
                case HARD -> new Strength(level, 10_000, 18);
                case UNBEATABLE -> new Strength(level, 30_000, 0);
            };
        }
        return switch (level) {
            case EASY -> new Strength(level, 300, 42);
            case MEDIUM -> new Strength(level, 1_000, 30);
            case HARD -> new Strength(level, 5_000, 13);
            case UNBEATABLE -> new Strength(level, 30_000, 0);
        };
    }

    int pick(Round round, double effort, RandomGenerator random) {
        if (random.nextInt(100) < casualPercent) {
            Position position = round.runningPosition();
            int cell = CasualMove.pick(position, random);
            if (!seesFault(position, cell)) {
                return cell;
            }
        }
        return round.search(budgetAt(effort), random.nextInt()).bestCell();
    }

    int budgetAt(double effort) {
        return (int) Math.ceil(budget * effort);
    }

    private boolean seesFault(Position position, int cell) {
        return switch (level) {
            case EASY -> false;
            case MEDIUM -> CasualMove.overlooksWin(position, cell);
            case HARD, UNBEATABLE ->
                CasualMove.overlooksWin(position, cell) || CasualMove.overlooksFork(position, cell);
        };
    }
}
