package noughts.server.room;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomCounters;
import noughts.server.room.state.RoomPhase;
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
        RoomDriver group = RoomDriver.started("arena", 3).pass(1_000).win(1);
        assertThat(group.tables()).containsExactly("2v3");

        assertThat(group.pass(1_000).win(3).tables()).containsExactly("1v3");
    }

    @Test
    void twoAloneMeetAgainAtOnceAndTakeTurnsToOpen() {
        RoomDriver group = RoomDriver.started("arena", 2);
        PlayerId opener = group.table(1).x();

        assertThat(group.win(1).table(1).o()).isEqualTo(opener);
    }

    @Test
    void aRematchWaitsAFewSecondsForSomeoneElse() {
        RoomDriver group = RoomDriver.started("arena", 4).pass(500).win(1);

        assertThat(group.pass(9_999).tables()).containsExactly("3v4");
        assertThat(group.pass(1).tables()).containsExactly("3v4", "1v2");
        assertThat(group.win(1).pass(1_000).win(3).tables()).containsExactly("1v3", "2v4");
    }

    @Test
    void twoWhoJustMetAreNotLeftWithOnlyEachOther() {
        RoomDriver group =
                RoomDriver.started("arena", 6).send(2, "rest", "resting: true").send(4, "rest", "resting: true");

        assertThat(group.win(1, 3, 5).tables()).containsExactly("1v5", "3v6");
    }

    @Test
    void aLateJoinerPlaysAtOnce() {
        assertThat(RoomDriver.started("arena", 3).send(4, "join", "").tables()).containsExactly("1v2", "3v4");
    }

    @Test
    void timeStopsNewTablesAndThoseInPlayStillCount() {
        RoomDriver group = RoomDriver.started("arena", 2).pass(TEN_MINUTES - 1);
        assertThat(group.room.msLeft(group.now)).isEqualTo(1);
        assertThat(group.room.event().isEnding()).isFalse();

        assertThat(group.pass(1).room.event().isEnding()).isTrue();
        assertThat(group.room.msLeft(group.now)).isZero();
        assertThat(group.room.due()).isEmpty();
        assertThat(group.win(2).phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(group.winners()).containsExactly(2);
        assertThat(group.room.msLeft(group.now)).isNull();
    }

    @Test
    void aBeatIsStoredButIsNoNewVersion() {
        RoomDriver group = RoomDriver.started("arena", 2);
        Room before = group.room;

        assertThat(group.pass(1_999).advance(List.of()).room).isSameAs(before);
        assertThat(group.pass(1).room).isNotEqualTo(before);
        assertThat(group.room.version()).isEqualTo(before.version());
    }

    @Test
    void aSilenceOrALeapOfTheWallClockCostsNoTime() {
        RoomDriver group = RoomDriver.started("arena", 2).pass(10_000);
        long version = group.room.version();

        for (long leap : List.of(6_001L, 3_600_000L, -3_600_000L)) {
            group.now += leap;
            assertThat(group.room.msLeft(group.now)).isEqualTo(TEN_MINUTES - 10_000);
            assertThat(group.advance(List.of()).room.msLeft(group.now + 500)).isEqualTo(TEN_MINUTES - 10_500);
            assertThat(group.room.version()).isEqualTo(++version);
        }
    }

    @Test
    void aShortSleepCostsNoTimeEither() {
        RoomDriver group = RoomDriver.started("arena", 2).pass(10_000);
        group.now += 3_000;

        assertThat(group.room.msLeftAsleep()).isEqualTo(TEN_MINUTES - 10_000);
        assertThat(group.room.resume(group.moment()).msLeft(group.now)).isEqualTo(TEN_MINUTES - 10_000);
    }

    @Test
    void botsPlayEachOtherOnlyForCompanyAndAtEightTables() {
        RoomDriver group = RoomDriver.of("", 0);
        for (int bot = 0; bot < 20; bot++) {
            group.organise("addBot", "level: 'easy'");
        }
        assertThat(group.organise("start", "").tables()).hasSize(8);

        group.send(21, "join", "").send(21, "rest", "resting: true");
        assertThat(group.win(1, 3, 5, 7, 9, 11, 13, 15, 21).pass(10_000).tables())
                .isEmpty();
        assertThat(group.send(21, "rest", "resting: false").tables()).hasSize(9);
    }

    @Test
    void someoneWhoLeftBeforeTheStartDoesNotKeepTheBotsFromPlaying() {
        RoomDriver group = RoomDriver.of("", 1).send(1, "leave", "");

        group.organise("addBot", "level: 'easy'").organise("addBot", "level: 'easy'");

        assertThat(group.organise("start", "").tables()).containsExactly("2v3");
    }

    @Test
    void theRowDoesNotGrowWithTheMatchesAndTheLastTableEndsTheRoom() {
        RoomDriver group = RoomDriver.started("arena", 2).win(1);
        int early = new RoomCodec().write(group.room).data().length();

        while (group.phase() == RoomPhase.RUNNING) {
            group.win(1);
        }

        assertThat(group.row(1).player().card().won()).isEqualTo(RoomCounters.MOST_TABLES);
        assertThat(new RoomCodec().write(group.room).data()).hasSizeLessThan(early + 50);
        assertThat(group.organise("reopen", "").refusal(RoomDriver.ORGANISER, "start", ""))
                .isEqualTo(NOT_ALLOWED);
    }
}
