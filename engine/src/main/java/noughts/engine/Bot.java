package noughts.engine;

import java.util.random.RandomGenerator;

/**
 * The computer as a player of any {@link Game}. In a solved game it plays as its {@link Level} says. In Ultimate it
 * searches, with a budget of playouts for each level, and {@link Level#UNBEATABLE} is only the strongest.
 *
 * @param level how well it plays
 * @param effort the share of the level's budget to spend, above 0 and at most 1, which a busy caller can lower. A
 *     solved game needs no search, and ignores it
 */
public record Bot(Level level, double effort) {
    /** Refuses an effort that isn't a share. */
    public Bot {
        if (!(effort > 0 && effort <= 1)) {
            throw new IllegalArgumentException("effort must be above 0 and at most 1, not " + effort);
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
    public int pick(GameRound round, RandomGenerator random) {
        if (round instanceof UltimateRound ultimate) {
            return new UltimateSearch(ultimate.running(), playouts(), random.nextInt()).bestCell();
        }
        return level.pick(round.solved().orElseThrow(), random);
    }

    int playouts() {
        int budget = switch (level) {
            case EASY -> 10;
            case MEDIUM -> 200;
            case HARD -> 2_500;
            case UNBEATABLE -> 40_000;
        };
        return (int) Math.ceil(budget * effort);
    }
}
