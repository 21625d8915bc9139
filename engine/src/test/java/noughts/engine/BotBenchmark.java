package noughts.engine;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Measures the strength and cost of Ultimate's levels, on one thread. {@code scripts/bench-bots} runs it. */
final class BotBenchmark {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final List<String> PARTS = List.of("speed", "easy", "levels", "uct");
    private static final int ROUNDS = 200;
    private static final long SEED = 1;

    private BotBenchmark() {}

    public static void main(String[] args) {
        List<String> parts = args.length == 0 ? PARTS : List.of(args);
        if (!PARTS.containsAll(parts)) {
            System.err.println("Usage: scripts/bench-bots [PART...], where the parts are " + PARTS);
            System.exit(2);
        }
        if (parts.contains("speed")) {
            speed();
        }
        if (parts.contains("easy")) {
            duel("Easy against random moves", Level.EASY, Player.RANDOM);
            duel("Easy against a taker of small boards", Level.EASY, Player.BOARD_TAKER);
        }
        if (parts.contains("levels")) {
            duel("Medium against Easy", Level.MEDIUM, Player.of(Level.EASY));
            duel("Hard against Medium", Level.HARD, Player.of(Level.MEDIUM));
            duel("Expert against Hard", Level.UNBEATABLE, Player.of(Level.HARD));
        }
        if (parts.contains("uct")) {
            duel("Expert against plain UCT", Level.UNBEATABLE, new PlainUct(10_000));
        }
    }

    private static void duel(String title, Level level, Player opponent) {
        var metered = new Metered(Player.of(level));
        Score score = Duel.play(metered, opponent, ROUNDS, SEED);
        System.out.printf(
                "%s: %.1f%% of the points (won %d, drew %d, lost %d); CPU a move %.2f ms, at most %.0f ms%n",
                title,
                100 * Duel.share(score),
                score.x(),
                score.draws(),
                score.o(),
                metered.nanos.getAverage() / 1e6,
                metered.nanos.getMax() / 1e6);
    }

    /** Expert's search after each of the first 30 moves of a random round: too early for a proof to cut it short. */
    private static void speed() {
        var rates = new double[5];
        long allocated = THREAD.getCurrentThreadAllocatedBytes();
        int searches = 30;
        for (int pass = 0; pass < rates.length; pass++) {
            var random = new Random(SEED);
            Round round = Round.start(Variant.ULTIMATE, Mark.X);
            long playouts = 0;
            long began = THREAD.getCurrentThreadCpuTime();
            for (int i = 0; i < searches; i++) {
                round = round.play(Player.RANDOM.pick(round, random));
                int budget = new Bot(Level.UNBEATABLE).playouts();
                round.search(budget, i).outlook();
                playouts += budget;
            }
            rates[pass] = playouts * 1e9 / (THREAD.getCurrentThreadCpuTime() - began);
        }
        Arrays.sort(rates);
        System.out.printf(
                "Expert: %,.0f playouts a second (median of %d), and %.2f MB allocated for a search%n",
                rates[rates.length / 2],
                rates.length,
                (THREAD.getCurrentThreadAllocatedBytes() - allocated) / 1e6 / searches / rates.length);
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
