package noughts.server.room;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomCounters;
import noughts.server.store.format.RoomCodec;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private static final long TEN_MINUTES = 600_000;

    @Test
    void winnersMeetWinners() {
        assertThat(RoomDriver.started("arena", 8).win(1, 4, 5, 8).tables()).containsExactly("1v4", "2v3", "5v8", "6v7");
    }

    @Test
    void theLongestWaitGoesFirst() {
        RoomDriver driver = RoomDriver.started("arena", 3).pass(1_000).win(1);
        assertThat(driver.tables()).containsExactly("2v3");

        assertThat(driver.pass(1_000).win(3).tables()).containsExactly("1v3");
    }

    @Test
    void twoAloneMeetAgainAtOnceAndTakeTurnsToOpen() {
        RoomDriver driver = RoomDriver.started("arena", 2);
        PlayerId opener = driver.table(1).x();

        assertThat(driver.win(1).table(1).o()).isEqualTo(opener);
    }

    @Test
    void aRematchWaitsAFewSecondsForSomeoneElse() {
        RoomDriver driver = RoomDriver.started("arena", 4).pass(500).win(1);

        assertThat(driver.pass(9_999).tables()).containsExactly("3v4");
        assertThat(driver.pass(1).tables()).containsExactly("3v4", "1v2");
        assertThat(driver.win(1).pass(1_000).win(3).tables()).containsExactly("1v3", "2v4");
    }

    @Test
    void twoWhoJustMetAreNotLeftWithOnlyEachOther() {
        RoomDriver driver =
                RoomDriver.started("arena", 6).send(2, "rest", "resting: true").send(4, "rest", "resting: true");

        assertThat(driver.win(1, 3, 5).tables()).containsExactly("1v5", "3v6");
    }

    @Test
    void aLateJoinerPlaysAtOnce() {
        assertThat(RoomDriver.started("arena", 3).send(4, "join", "").tables()).containsExactly("1v2", "3v4");
    }

    @Test
    void timeStopsNewTablesAndThoseInPlayStillCount() {
        RoomDriver driver = RoomDriver.started("arena", 2).pass(TEN_MINUTES - 1);
        assertThat(driver.room.msLeft(driver.now)).isEqualTo(1);
        assertThat(driver.room.event().isEnding()).isFalse();

        assertThat(driver.pass(1).room.event().isEnding()).isTrue();
        assertThat(driver.room.msLeft(driver.now)).isZero();
        assertThat(driver.room.due()).isEmpty();
        assertThat(driver.win(2).phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(driver.winners()).containsExactly(2);
        assertThat(driver.room.msLeft(driver.now)).isNull();
    }

    @Test
    void aHeartbeatIsStoredButIsNoNewVersion() {
        RoomDriver driver = RoomDriver.started("arena", 2);
        Room before = driver.room;

        assertThat(driver.pass(1_999).advance(List.of()).room).isSameAs(before);
        assertThat(driver.pass(1).room).isNotEqualTo(before);
        assertThat(driver.room.version()).isEqualTo(before.version());
    }

    @Test
    void aMissedHeartbeatOrAJumpOfTheWallClockCostsNoTime() {
        RoomDriver driver = RoomDriver.started("arena", 2).pass(10_000);
        long version = driver.room.version();

        for (long leap : List.of(6_001L, 3_600_000L, -3_600_000L)) {
            driver.now += leap;
            assertThat(driver.room.msLeft(driver.now)).isEqualTo(TEN_MINUTES - 10_000);
            assertThat(driver.advance(List.of()).room.msLeft(driver.now + 500)).isEqualTo(TEN_MINUTES - 10_500);
            assertThat(driver.room.version()).isEqualTo(++version);
        }
    }

    @Test
    void aShortTimeOutOfMemoryCostsNoTimeEither() {
        RoomDriver driver = RoomDriver.started("arena", 2).pass(10_000);
        driver.now += 3_000;

        assertThat(driver.room.msLeftAtLastHeartbeat()).isEqualTo(TEN_MINUTES - 10_000);
        assertThat(driver.room.resume(driver.context()).msLeft(driver.now)).isEqualTo(TEN_MINUTES - 10_000);
    }

    @Test
    void botsPlayEachOtherOnlyWhileAPersonIsReadyAndAtEightTables() {
        RoomDriver driver = RoomDriver.of("", 0);
        for (int bot = 0; bot < 20; bot++) {
            driver.organise("addBot", "level: 'easy'");
        }
        assertThat(driver.organise("start", "").tables()).hasSize(8);

        driver.send(21, "join", "").send(21, "rest", "resting: true");
        assertThat(driver.win(1, 3, 5, 7, 9, 11, 13, 15, 21).pass(10_000).tables())
                .isEmpty();
        assertThat(driver.send(21, "rest", "resting: false").tables()).hasSize(9);
    }

    @Test
    void someoneWhoLeftBeforeTheStartDoesNotKeepTheBotsFromPlaying() {
        RoomDriver driver = RoomDriver.of("", 1).send(1, "leave", "");

        driver.organise("addBot", "level: 'easy'").organise("addBot", "level: 'easy'");

        assertThat(driver.organise("start", "").tables()).containsExactly("2v3");
    }

    @Test
    void theRowDoesNotGrowWithTheMatchesAndTheLastTableEndsTheRoom() {
        RoomDriver driver = RoomDriver.started("arena", 2).win(1);
        int early = new RoomCodec().write(driver.room).data().length();

        while (driver.phase() == RoomPhase.RUNNING) {
            driver.win(1);
        }

        assertThat(driver.row(1).player().card().won()).isEqualTo(RoomCounters.MOST_TABLES);
        assertThat(new RoomCodec().write(driver.room).data()).hasSizeLessThan(early + 50);
        assertThat(driver.organise("reopen", "").refusal(RoomDriver.ORGANISER, "start", ""))
                .isEqualTo(NOT_ALLOWED);
    }
}
