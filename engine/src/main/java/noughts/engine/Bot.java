package noughts.engine;

import java.util.random.RandomGenerator;

/**
 * The computer as a player of any game. In a solved game it plays as its {@link Level} says. In any other it searches,
 * with a budget for each level that is never a time, and {@link Level#UNBEATABLE} is only the strongest.
 *
 * @param level how well it plays
 * @param effort the share of the level's budget to spend, above 0 and at most 1, which a busy caller can lower. A
 *     solved game needs no search, and ignores it
 */
public record Bot(Level level, double effort) {
    /** Refuses an effort that isn't a share. */
    public Bot {
        if (!(effort > 0 && effort <= 1)) {
            // The value is left out, since printing a double would add much code to the browser's engine.
            throw new IllegalArgumentException("effort must be above 0 and at most 1");
        }
    }

    /** A bot that spends its whole budget. */
    public Bot(Level level) {
        this(level, 1);
    }

    /**
     * Picks a cell for the player to move. The same bot, round and random numbers always give the same cell.
     *
     * @throws IllegalStateException if the round is over
     */
    public int pick(Round round, RandomGenerator random) {
        if (round.game().isSolved()) {
            return draw(level.odds(round), random);
        }
        return Strength.of(level, round.runningPosition()).pick(round, effort, random);
    }

    private static int draw(double[] odds, RandomGenerator random) {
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
}
