package noughts.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.Knockout.BracketTie;
import noughts.server.room.results.Standings.StandingsRow;
import noughts.server.room.results.Standings.StandingsRow.Status;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.PlayerId;
import org.junit.jupiter.api.Test;

class KnockoutTest {
    @Test
    void anySizeHasByesOnlyInTheFirstRoundAndOneWinner() {
        RoomDriver open = RoomDriver.of("format: 'knockout'", 1);
        for (int size = 2; size <= 200; size++) {
            Room unstarted = open.send(size, "join", "").room;
            RoomDriver driver = open.copyAt(unstarted);
            driver.organise("start", "");
            while (driver.phase() == RoomPhase.RUNNING) {
                driver.win(openers(driver));
            }

            List<List<BracketTie>> rounds = ((Knockout) driver.room.event().schedule()).rounds();
            assertThat(rounds.stream().skip(1).flatMap(List::stream))
                    .allMatch(tie -> tie.result().reason() == MatchResult.Reason.SCORE);
            assertThat(driver.room.event().counters().tables()).isEqualTo(size - 1);
            assertThat(driver.winners()).hasSize(1);
        }
    }

    @Test
    void theDrawFollowsFromTheSeed() {
        List<PlayerId> players =
                IntStream.rangeClosed(1, 8).mapToObj(PlayerId::new).toList();

        assertThat(Knockout.draw(players, new SplittableRandom(1)))
                .isEqualTo(Knockout.draw(players, new SplittableRandom(1)))
                .isNotEqualTo(Knockout.draw(players, new SplittableRandom(2)));
    }

    @Test
    void aTiedMatchIsDecidedByARandomDrawThatEitherSideCanWin() {
        var sides = new HashSet<Boolean>();
        for (long seed = 0; seed < 10; seed++) {
            RoomDriver driver = new RoomDriver("format: 'knockout'", seed)
                    .send(1, "join", "")
                    .send(2, "join", "")
                    .organise("start", "")
                    .draw(1);

            FinishedMatch match = driver.history.get(0).matches().get(0);
            assertThat(match.result())
                    .isEqualTo(new MatchResult(new PlayerId(driver.winners().get(0)), MatchResult.Reason.LOT));
            assertThat(driver.standings().rows())
                    .extracting(row -> row.player().card().points())
                    .containsExactly(2, 0);
            sides.add(match.pairing().x().equals(match.result().winner()));
        }
        assertThat(sides).hasSize(2);
    }

    @Test
    void ranksGoByTheRoundReached() {
        RoomDriver driver = RoomDriver.started("knockout", 8);
        driver.win(openers(driver)).win(openers(driver)).win(openers(driver));

        assertThat(driver.standings().rows()).extracting(StandingsRow::rank).containsExactly(1, 2, 3, 3, 5, 5, 5, 5);
        assertThat(driver.standings().rows().subList(1, 8)).allMatch(row -> row.status() == Status.OUT);
    }

    @Test
    void ifNeitherComesTheNextOpponentGoesThrough() {
        RoomDriver driver = RoomDriver.started("knockout", 4);
        int[] openers = openers(driver);

        assertThat(driver.neitherComes(openers[0]).win(openers[1]).winners()).containsExactly(openers[1]);
        assertThat(driver.room.event().counters().tables()).isEqualTo(2);
    }

    @Test
    void aFinalThatNobodyComesToHasNoWinner() {
        RoomDriver driver = RoomDriver.started("knockout", 2).neitherComes(1);

        assertThat(driver.phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(driver.winners()).isEmpty();
    }

    @Test
    void aFinalistWhoLeavesGivesTheOtherTheWinAndOneWhoRestsIsStillCalled() {
        int[] openers = openers(RoomDriver.started("knockout", 4));

        RoomDriver left = RoomDriver.started("knockout", 4).win(openers[0]).send(openers[0], "leave", "");
        assertThat(left.win(openers[1]).winners()).containsExactly(openers[1]);

        RoomDriver resting =
                RoomDriver.started("knockout", 4).win(openers[0]).send(openers[0], "rest", "resting: true");
        assertThat(resting.win(openers[1]).opponent(openers[1])).isEqualTo(openers[0]);
    }

    @Test
    void thoseRestingAtTheStartAndLateJoinersAreOutUntilTheNextEvent() {
        RoomDriver driver = RoomDriver.of("format: 'knockout'", 3)
                .send(3, "rest", "resting: true")
                .organise("start", "");
        driver.send(3, "rest", "resting: false").send(4, "join", "");

        assertThat(List.of(driver.row(3), driver.row(4))).allMatch(row -> row.status() == Status.OUT);
        assertThat(driver.win(1).organise("reopen", "").organise("start", "").tables())
                .hasSize(2);
    }

    @Test
    void thoseStillInShareAKnockoutThatIsStopped() {
        RoomDriver driver = RoomDriver.started("knockout", 4);
        int[] openers = openers(driver);
        int waiting = driver.opponent(openers[1]);

        driver.win(openers[0]).organise("finish", "now: true").endForcedTables();

        assertThat(driver.winners()).containsExactlyInAnyOrder(openers[0], openers[1], waiting);
    }

    @Test
    void nobodyWinsAKnockoutThatIsStoppedBeforeAnyResult() {
        assertThat(RoomDriver.started("knockout", 4)
                        .organise("finish", "now: true")
                        .endForcedTables()
                        .winners())
                .isEmpty();
    }

    private static int[] openers(RoomDriver driver) {
        return driver.room.event().tables().stream()
                .mapToInt(table -> table.x().number())
                .toArray();
    }
}
