package noughts.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import noughts.server.common.Refusal;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.results.EventSummary;
import noughts.server.room.state.PlayerId;
import noughts.server.store.format.RoomCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A room that is used again: who is paired, and who is the same player. */
class NextWeekTest {
    /** Four have played an event, and the room is open again with the third offline. */
    private static RoomDriver secondWeek(String format) {
        RoomDriver driver = RoomDriver.started(format, 4)
                .organise("finish", "now: true")
                .endForcedTables()
                .organise("reopen", "");
        driver.offline.add(3);
        return driver;
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "league", "knockout", "winnerStays"})
    void somebodyWhoIsOfflineIsNeverPaired(String format) {
        RoomDriver driver = secondWeek(format).organise("start", "");

        for (int match = 0; match < 6 && driver.phase() == RoomPhase.RUNNING; match++) {
            assertThat(driver.tables()).isNotEmpty().noneMatch(table -> table.contains("3"));
            driver.win(driver.room.event().tables().get(0).x().number());
        }

        assertThat(driver.row(3).player().card().performance().lost()).isZero();
    }

    @Test
    void aLeagueEndsWithoutWaitingForLastWeeksPupil() {
        RoomDriver driver = secondWeek("league").organise("start", "");

        for (int match = 0; match < 3; match++) {
            driver.win(driver.room.event().tables().get(0).x().number());
        }

        assertThat(driver.phase()).isEqualTo(RoomPhase.FINISHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "league"})
    void somebodyWhoComesLaterIsPairedAsALatecomer(String format) {
        RoomDriver driver = secondWeek(format).organise("start", "");

        driver.offline.clear();

        assertThat(driver.advance(List.of()).tables()).hasSize(2);
    }

    @Test
    void aStartNeedsTwoWhoAreOnline() {
        RoomDriver driver = secondWeek("arena");
        driver.offline.addAll(List.of(1, 2));

        assertThat(driver.refusal(RoomDriver.ORGANISER, "start", "")).isEqualTo(Refusal.Reason.NOT_ALLOWED);
    }

    @Test
    void aLeagueAwardsNothingWhileEverybodyIsOffline() {
        RoomDriver driver = RoomDriver.started("league", 3);
        driver.offline.addAll(List.of(1, 2, 3));

        driver.win(driver.room.event().tables().get(0).x().number()).pass(10 * RoomDriver.WAIT_MS);

        assertThat(driver.tables()).isEmpty();
        driver.offline.clear();
        assertThat(driver.advance(List.of()).room.event().tables())
                .singleElement()
                .matches(table -> !table.isWalkover());
    }

    @Test
    void aLeaverIsNotListedAndIsTheSamePlayerIfTheyJoinAgain() {
        RoomDriver driver =
                RoomDriver.started("league", 2).win(1).send(1, "leave", "").organise("reopen", "");
        assertThat(driver.standings().statusOf(RoomDriver.key(1)).row()).isNull();

        driver.send(1, "join", "name: 'Mia'");

        assertThat(driver.row(1).player().name().value()).isEqualTo("Mia");
        assertThat(driver.pastEvents)
                .singleElement()
                .extracting(EventSummary::winners)
                .isEqualTo(List.of(new PlayerId(1)));
    }

    @Test
    void theOrganiserLetsInAWholeClassButOnlyThoseWhoWereNamed() {
        RoomDriver driver = RoomDriver.of("", 30);
        IntStream.rangeClosed(1, 30)
                .forEach(player -> driver.send(100 + player, "askPlace", "player: '" + player + "'"));
        String named = driver.room.joinPolicy().requests().stream()
                .limit(29)
                .map(request -> "'" + request.id() + "'")
                .collect(Collectors.joining(",", "requests: ['gone',", "]"));
        assertThat(driver.refusal(101, "grantPlaces", named)).isEqualTo(Refusal.Reason.NOT_ALLOWED);

        driver.organise("grantPlaces", named);

        assertThat(driver.row(29).player().keys()).contains(RoomDriver.key(129));
        assertThat(driver.row(30).player().keys()).doesNotContain(RoomDriver.key(130));
        assertThat(driver.room.joinPolicy().requests()).hasSize(1);
    }

    @Test
    void aPupilCanBeOnAnotherLaptopEveryWeekOfTheYear() {
        RoomDriver driver = RoomDriver.of("", 1);

        for (int laptop = 101; laptop <= 140; laptop++) {
            driver.send(laptop, "askPlace", "player: '1'");
            driver.organise(
                    "grantPlaces",
                    "requests: ['" + driver.room.joinPolicy().requests().get(0).id() + "']");
        }

        assertThat(driver.row(1).player().keys()).hasSize(16).endsWith(RoomDriver.key(140));
    }

    @Test
    void aRoomsRowDoesNotGrowWithItsEvents() {
        RoomDriver driver = RoomDriver.of("format: 'league'", 2);
        var sizes = new ArrayList<Integer>();

        for (int event = 0; event < 45; event++) {
            driver.organise("start", "").win(1).organise("reopen", "");
            sizes.add(new RoomCodec().write(driver.room).data().length());
        }

        // Only its counters get more digits.
        assertThat(sizes.get(44) - sizes.get(0)).isLessThan(10);
    }
}
