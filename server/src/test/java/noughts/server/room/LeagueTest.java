package noughts.server.room;

import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueTest {
    @Test
    void everyPairMeetsOnceAndEveryoneOpensHalfTheTime() {
        var random = new SplittableRandom(1);
        for (int size = 2; size <= 16; size++) {
            RoomDriver driver = RoomDriver.started("league", size);
            assertThat(driver.tables()).hasSize(size / 2);
            while (driver.phase() == RoomPhase.RUNNING) {
                List<Pairing> open = driver.room.event().tables();
                driver.pass(1_000)
                        .draw(open.get(random.nextInt(open.size())).x().number());
            }
            List<PlayerId> openers = driver.history.stream()
                    .map(entry -> entry.matches().get(0).pairing().x())
                    .toList();
            for (Player player : driver.room.roster().players()) {
                assertThat(player.card().performance().drawn()).isEqualTo(size - 1);
                assertThat(Collections.frequency(openers, player.id())).isBetween((size - 1) / 2, size / 2);
            }
            assertThat(driver.winners()).hasSize(size);
        }
    }

    @Test
    void aLateJoinerMeetsEveryoneButALeaverWhoHadNoMatch() {
        RoomDriver driver = RoomDriver.started("league", 3)
                .send(3, "leave", "")
                .send(4, "join", "")
                .win(1);

        assertThat(driver.tables()).containsExactly("1v4");
        assertThat(driver.win(1).tables()).containsExactly("2v4");
        assertThat(driver.win(2).winners()).containsExactly(1);
    }

    @Test
    void everyOpponentOfALeaverWinsThatMatchEvenALateJoiner() {
        RoomDriver driver = RoomDriver.started("league", 4)
                .send(1, "leave", "")
                .endForcedTables()
                .send(5, "join", "");

        drawEverything(driver);

        assertThat(driver.winners()).containsExactlyInAnyOrder(2, 3, 4, 5);
        assertThat(driver.row(1).player().card().performance().lost()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLeagueThatIsStoppedStillGivesEveryOpponentOfALeaverTheWin(boolean now) {
        RoomDriver driver = RoomDriver.started("league", 4)
                .send(1, "leave", "")
                .endForcedTables()
                .organise("finish", "now: " + now);

        drawEverything(driver);

        assertThat(List.of(2, 3, 4))
                .allMatch(player -> driver.row(player).player().card().won() == 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void somebodyWhoIsRestoredStillMeetsEveryone(int player) {
        RoomDriver driver = RoomDriver.started("league", 5)
                .organise("remove", "player: '" + player + "'")
                .endForcedTables();

        drawEverything(driver.organise("restore", "player: '" + player + "'"));

        int forfeited = player == 1 ? 1 : 0;
        assertThat(driver.row(player).player().card())
                .extracting(
                        card -> card.performance().drawn(),
                        card -> card.performance().lost())
                .containsExactly(4 - forfeited, forfeited);
    }

    private static void drawEverything(RoomDriver driver) {
        while (driver.phase() == RoomPhase.RUNNING) {
            Pairing table = driver.room.event().tables().get(0);
            if (RoomDriver.forcedOutcome(driver.room.wantedTable(table)).isPresent()) {
                driver.endForcedTables();
            } else {
                driver.draw(table.x().number());
            }
        }
    }

    @Test
    void anAbsenteeIsWaitedForOnceAndThenLosesToEveryone() {
        RoomDriver driver = RoomDriver.started("league", 4)
                .opponentNeverComes(3)
                .win(1)
                .win(1)
                .win(2);
        assertThat(driver.pass(RoomDriver.WAIT_MS - 1).tables()).isEmpty();

        assertThat(driver.pass(1).table(4).isWalkover()).isTrue();
        assertThat(driver.standings()
                        .statusOf(RoomDriver.key(driver.opponent(4)))
                        .table())
                .isNull();
        assertThat(driver.standings().tablesInPlay()).isEmpty();
        assertThat(driver.endForcedTables().endForcedTables().phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(driver.standings().rows())
                .extracting(row -> row.player().card().points())
                .containsExactly(6, 4, 2, 0);
    }

    @Test
    void whoeverComesBackDuringWalkoversPlaysTheRest() {
        RoomDriver driver = RoomDriver.started("league", 4)
                .opponentNeverComes(3)
                .win(1)
                .win(1)
                .win(2)
                .pass(RoomDriver.WAIT_MS);

        assertThat(driver.send(4, "hello", "").endForcedTables().table(4).isWalkover())
                .isFalse();
    }

    @Test
    void downtimeBeginsTheWaitAgain() {
        RoomDriver driver =
                RoomDriver.started("league", 3).opponentNeverComes(1).win(1);
        driver.now += 10 * RoomDriver.WAIT_MS;
        driver.room = driver.room.resume(driver.context());

        assertThat(driver.pass(RoomDriver.WAIT_MS - 1).tables()).isEmpty();
        assertThat(driver.pass(1).tables()).containsExactly("2v3");
    }

    @Test
    void itHoldsThirtyTwo() {
        RoomDriver full = RoomDriver.of("format: 'league'", 32);

        assertThat(full.refusal(33, "join", "")).isEqualTo(FULL);
        assertThat(full.refusal(RoomDriver.ORGANISER, "addBot", "level: 'easy'"))
                .isEqualTo(FULL);
        assertThat(full.send(1, "leave", "").refusal(33, "join", "")).isNull();
        assertThat(RoomDriver.of("", 33).refusal(RoomDriver.ORGANISER, "configure", "format: 'league'"))
                .isEqualTo(NOT_ALLOWED);
    }
}
