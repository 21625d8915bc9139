package noughts.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import noughts.engine.Mark;
import noughts.server.common.Refusal;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.TableOutcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays whole events with random results, and with people who rest, leave, come late or don't come at all. A
 * {@link ResultsChecker} checks every change. {@code -Drooms.seeds=200} makes it a long run.
 */
class RoomPropertyTest {
    private static final int SEEDS = Integer.getInteger("rooms.seeds", 1);
    private static final int MOST_STEPS = 1_500;
    private static final List<Integer> SIZES = IntStream.concat(
                    IntStream.rangeClosed(2, 17).flatMap(size -> IntStream.of(size, size)),
                    IntStream.of(31, 33, 64, 129, 200))
            .boxed()
            .toList();

    private final Set<MatchResult.Reason> reasonsSeen = EnumSet.noneOf(MatchResult.Reason.class);
    private SplittableRandom random;
    private RoomDriver driver;
    private ResultsChecker checker;
    private int keys;

    @ParameterizedTest
    @CsvSource({"arena, 200", "league, 16", "knockout, 200", "winnerStays, 200"})
    void everyEventEndsWithStandingsThatEqualItsTables(String format, int largest) {
        for (int run = 0; run < SEEDS * SIZES.size(); run++) {
            int size = Math.min(largest, SIZES.get(run % SIZES.size()));
            try {
                playRoom(format, size, run);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(format + " of " + size + " with seed " + run, e);
            }
        }
        assertThat(reasonsSeen)
                .contains(
                        MatchResult.Reason.SCORE,
                        MatchResult.Reason.NO_SHOW,
                        MatchResult.Reason.ABANDONED,
                        MatchResult.Reason.CANCELLED);
    }

    private void playRoom(String format, int size, long seed) {
        random = new SplittableRandom(seed);
        driver = new RoomDriver("format: '" + format + "', minutes: 1", random.nextLong());
        checker = new ResultsChecker(driver);
        keys = 0;
        for (int joined = 0; joined < size; joined++) {
            admitSomeone();
        }
        playEvent(seed % 5 == 0);
        if (size < 20) {
            driver.organise("reopen", "");
            checker = new ResultsChecker(driver);
            playEvent(true);
        }
    }

    private void playEvent(boolean cutShort) {
        if (driver.refusal(RoomDriver.ORGANISER, "start", "") == Refusal.Reason.NOT_ALLOWED) {
            return;
        }
        attempt(RoomDriver.ORGANISER, "start", "");
        boolean endsByItself = !cutShort && driver.room.settings().format() != RoomFormat.WINNER_STAYS;
        int finishAt = endsByItself ? -1 : random.nextInt(cutShort ? 6 : 60);
        for (int step = 0; driver.phase() == RoomPhase.RUNNING; step++) {
            assertThat(step).as("steps without an end").isLessThan(MOST_STEPS);
            if (step == finishAt) {
                attempt(RoomDriver.ORGANISER, "finish", "now: " + random.nextBoolean());
            }
            if (step < 40 && random.nextBoolean()) {
                sendRandomCommand();
            }
            endSomeTables();
            driver.pass(random.nextInt(5_000));
            checker.check();
        }
        checker.checkEnd(endsByItself);
        driver.history.forEach(entry ->
                entry.matches().forEach(match -> reasonsSeen.add(match.result().reason())));
    }

    private void sendRandomCommand() {
        int key = 1 + random.nextInt(keys + 1);
        String player = "player: '" + (1 + random.nextInt(driver.room.roster().joined())) + "'";
        switch (random.nextInt(16)) {
            case 0, 1 -> admitSomeone();
            case 2, 3 -> attempt(key, "rest", "resting: true");
            case 4, 5 -> attempt(key, "rest", "resting: false");
            case 6, 7 -> attempt(key, "hello", "");
            case 8 -> attempt(key, "leave", "");
            case 9 -> attempt(RoomDriver.ORGANISER, "remove", player);
            case 10 -> attempt(++keys, "askPlace", player);
            case 11 ->
                driver.room.joinPolicy().requests().stream()
                        .findFirst()
                        .ifPresent(open -> attempt(
                                RoomDriver.ORGANISER, "grantPlace", "accept: true, request: '" + open.id() + "'"));
            case 13 -> attempt(RoomDriver.ORGANISER, "restore", player);
            case 14 -> attempt(RoomDriver.ORGANISER, "resetName", player);
            case 12 -> driver.room = driver.room.resume(driver.context());
            default ->
                driver.room.event().tables().stream().findFirst().ifPresent(table -> {
                    driver.room = driver.room.replaceTableCode(table.code());
                    checker.codeReplaced(table);
                });
        }
        checker.check();
    }

    private void admitSomeone() {
        boolean bot = random.nextInt(5) == 0;
        int sender = bot ? RoomDriver.ORGANISER : ++keys;
        String type = bot ? "addBot" : "join";
        String fields = bot ? "level: 'easy'" : random.nextBoolean() ? "name: 'Sam'" : "";
        if (driver.refusal(sender, type, fields) == null) {
            driver.send(sender, type, fields);
        }
    }

    private void attempt(int sender, String type, String fields) {
        if (driver.refusal(sender, type, fields) == null) {
            driver.send(sender, type, fields);
            checker.check();
        }
    }

    /** Some outcomes come twice in a batch, and then the whole batch comes again. */
    private void endSomeTables() {
        var outcomes = new ArrayList<TableOutcome>();
        for (Pairing table : driver.room.event().tables()) {
            if (random.nextInt(3) > 0) {
                // A match can end by itself before an order reaches it.
                TableOutcome outcome = RoomDriver.forcedOutcome(driver.room.wantedTable(table))
                        .filter(forced -> table.isWalkover() || random.nextInt(5) > 0)
                        .orElseGet(() -> played(table));
                checker.ended(outcome);
                outcomes.addAll(random.nextInt(4) == 0 ? List.of(outcome, outcome) : List.of(outcome));
            }
        }
        outcomes.sort(Comparator.comparing(outcome -> outcome.table().value()));
        Room once = driver.advance(outcomes).room;
        int entries = driver.history.size();
        assertThat(driver.advance(outcomes).room).as("after recording twice").isSameAs(once);
        assertThat(driver.history).hasSize(entries);
        checker.check();
    }

    private TableOutcome played(Pairing table) {
        Mark winner = random.nextBoolean() ? Mark.X : Mark.O;
        return switch (random.nextInt(30)) {
            case 0 -> new TableOutcome(table.code(), null, MatchResult.Reason.NO_SHOW, Set.of(Mark.values()));
            case 1 -> new TableOutcome(table.code(), winner, MatchResult.Reason.NO_SHOW, Set.of(winner.other()));
            case 2 -> new TableOutcome(table.code(), winner, MatchResult.Reason.ABANDONED, Set.of(winner.other()));
            default ->
                new TableOutcome(
                        table.code(), random.nextInt(3) == 0 ? null : winner, MatchResult.Reason.SCORE, Set.of());
        };
    }
}
