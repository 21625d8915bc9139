package noughts.engine;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.random.RandomGenerator;

/** Measures the strength and cost of the levels that search, on one thread. {@code scripts/bench-bots} runs it. */
final class BotBenchmark {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final List<String> PARTS = List.of("four", "five", "ultimate");
    private static final int ROUNDS = 200;
    private static final long SEED = 1;

    private BotBenchmark() {}

    public static void main(String[] args) {
        List<String> parts = args.length == 0 ? PARTS : List.of(args);
        if (!PARTS.containsAll(parts)) {
            System.err.println("Usage: scripts/bench-bots [GAME...], where the games are " + PARTS);
            System.exit(2);
        }
        boolean inBand = true;
        if (parts.contains("four")) {
            inBand &= ladder(Variant.FOUR_IN_A_ROW, Player.LINE_BUILDER);
        }
        if (parts.contains("five")) {
            inBand &= ladder(Variant.FIVE_IN_A_ROW, Player.LINE_BUILDER);
        }
        if (parts.contains("ultimate")) {
            inBand &= ladder(Variant.ULTIMATE, Player.BOARD_TAKER);
        }
        if (!inBand) {
            System.err.println("A level did not score 70 to 90 percent against the one below.");
            System.exit(1);
        }
    }

    /** Whether each level scores 70 to 90% against the one below. */
    private static boolean ladder(Variant game, Player beginner) {
        duel(game, Level.EASY, "random moves", Player.RANDOM);
        duel(game, Level.EASY, "a beginner", beginner);
        boolean inBand = true;
        Level below = Level.EASY;
        for (Level level : List.of(Level.MEDIUM, Level.HARD, Level.UNBEATABLE)) {
            double share = duel(game, level, below.name(), Player.of(below));
            inBand &= share >= 0.7 && share <= 0.9;
            below = level;
        }
        return inBand;
    }

    private static double duel(Variant game, Level level, String opponentName, Player opponent) {
        var metered = new Metered(Player.of(level));
        Score score = Duel.play(game, metered, opponent, ROUNDS, SEED);
        System.out.printf(
                "%s, %s against %s: %.1f%% of the points (won %d, drew %d, lost %d); CPU a move %.2f ms, at most %.0f ms%n",
                game,
                level,
                opponentName,
                100 * Duel.share(score),
                score.x(),
                score.draws(),
                score.o(),
                metered.nanos.getAverage() / 1e6,
                metered.nanos.getMax() / 1e6);
        return Duel.share(score);
    }

    /** Notes the CPU time of each of a player's moves. */
    private static final class Metered implements Player {
        private final Player player;
        private final LongSummaryStatistics nanos = new LongSummaryStatistics();

        Metered(Player player) {
            this.player = player;
        }

        @Override
        public int pick(Round round, RandomGenerator random) {
            long began = THREAD.getCurrentThreadCpuTime();
            int cell = player.pick(round, random);
            nanos.accept(THREAD.getCurrentThreadCpuTime() - began);
            return cell;
        }
    }
}
