package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;
import static noughts.server.room.RoomDriver.ORGANISER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import noughts.server.common.Name;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.results.Standings.StandingsRow.Status;
import noughts.server.room.state.JoinPolicy.PlaceRequest;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.ScoreCard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrganiserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            configure  | minutes: 5
            start      | ""
            finish     | ""
            reopen     | ""
            addBot     | level: 'easy'
            remove     | player: '2'
            restore    | player: '2'
            resetName  | player: '2'
            lock       | locked: true
            grantPlace | request: '1234', accept: false
            """)
    void nobodyElseMayOrganise(String type, String fields) {
        assertThat(RoomDriver.of("", 2).refusal(1, type, fields)).isEqualTo(NOT_ALLOWED);
        assertThat(RoomDriver.of("", 2).refusal(null, type, fields)).isEqualTo(NOT_ALLOWED);
    }

    @Test
    void eachPhaseHasItsCommands() {
        RoomDriver driver = RoomDriver.of("", 2).send(2, "rest", "resting: true");
        assertThat(driver.refusal(ORGANISER, "start", "")).isEqualTo(NOT_ALLOWED);
        assertThat(driver.refusal(ORGANISER, "finish", "")).isEqualTo(WRONG_PHASE);
        driver.assertNoChange(ORGANISER, "reopen", "");

        driver.send(2, "rest", "resting: false").organise("start", "").assertNoChange(ORGANISER, "start", "");
        assertThat(driver.refusal(ORGANISER, "reopen", "")).isEqualTo(WRONG_PHASE);
        assertThat(driver.refusal(ORGANISER, "configure", "minutes: 5")).isEqualTo(WRONG_PHASE);

        driver.organise("finish", "").win(1).assertNoChange(ORGANISER, "finish", "now: true");
        assertThat(driver.refusal(ORGANISER, "start", "")).isEqualTo(WRONG_PHASE);
    }

    @Test
    void theTiebreakFollowsTheFormatAndTheGameUnlessItIsNamed() {
        RoomDriver driver = RoomDriver.of("", 0);

        assertThat(tiebreakAfter(driver, "format: 'knockout'")).isTrue();
        assertThat(tiebreakAfter(driver, "rules: {variant: 'ultimate'}")).isFalse();
        assertThat(driver.refusal(ORGANISER, "configure", "rules: {tiebreak: true}"))
                .isEqualTo(BAD_REQUEST);
        assertThat(tiebreakAfter(driver, "rules: {variant: 'classic'}")).isTrue();
        assertThat(tiebreakAfter(driver, "rules: {tiebreak: false}")).isFalse();
        assertThat(tiebreakAfter(driver, "format: 'knockout', rules: {bestOf: 3}"))
                .isFalse();
        assertThat(tiebreakAfter(driver, "format: 'league', rules: {tiebreak: true}"))
                .isTrue();
    }

    @Test
    void finishingNowCancelsTheTablesAndTheyCountForNothing() {
        RoomDriver driver = RoomDriver.started("arena", 2).organise("finish", "");
        assertThat(driver.room.wantedTable(driver.table(1)).cancelled()).isFalse();

        driver.organise("finish", "now: true").assertNoChange(ORGANISER, "finish", "");
        assertThat(driver.endForcedTables().phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(driver.row(1).player().card())
                .extracting(
                        ScoreCard::won,
                        card -> card.performance().drawn(),
                        card -> card.performance().lost())
                .containsOnly(0);
        assertThat(driver.winners()).isEmpty();
    }

    @Test
    void reopeningKeepsThePeopleAndTheirRestsButNotTheirScores() {
        RoomDriver driver =
                RoomDriver.started("league", 2).opponentNeverComes(1).organise("reopen", "");

        assertThat(driver.room.event().number()).isEqualTo(2);
        assertThat(driver.row(1).player().card()).isEqualTo(ScoreCard.blank(driver.now));
        assertThat(driver.row(2).status()).isEqualTo(Status.RESTING);
        assertThat(driver.send(2, "hello", "").organise("start", "").table(1).number())
                .isEqualTo(2);
    }

    @Test
    void aLockKeepsOutOnlyNewcomers() {
        RoomDriver driver = RoomDriver.of("", 1).organise("lock", "locked: true");

        assertThat(driver.refusal(2, "join", "")).isEqualTo(NOT_ALLOWED);
        driver.assertNoChange(1, "join", "");
        assertThat(driver.organise("lock", "locked: false").refusal(2, "join", ""))
                .isNull();
    }

    @Test
    void aRemovedPlayerLosesTheirTableAndNameAndCannotRejoin() {
        RoomDriver driver = RoomDriver.started("arena", 2).win(1).win(1).organise("remove", "player: '1'");
        driver.assertNoChange(ORGANISER, "remove", "player: '1'");
        assertThat(driver.refusal(ORGANISER, "remove", "player: '9'")).isEqualTo(BAD_REQUEST);
        WantedTable orders = driver.room.wantedTable(driver.table(1));
        assertThat(orders.forfeits())
                .extracting(mark -> orders.player(mark).name())
                .containsExactly(Name.REMOVED);

        assertThat(driver.endForcedTables().organise("finish", "").winners()).containsExactly(2);
        assertThat(driver.row(1).rank()).isEqualTo(2);
        assertThat(driver.organise("reopen", "").refusal(1, "join", "")).isEqualTo(NOT_ALLOWED);
        assertThat(driver.refusal(1, "askPlace", "player: '2'")).isEqualTo(NOT_ALLOWED);
        assertThat(driver.room.corrections().names()).isEqualTo(Map.of(new PlayerId(1), Name.REMOVED));
    }

    @Test
    void aLostPlaceIsGivenBackWithItsTable() {
        RoomDriver driver = RoomDriver.started("arena", 2).send(7, "askPlace", "player: '2'");
        driver.assertNoChange(7, "askPlace", "player: '2'");
        PlaceRequest request = driver.standings().statusOf(RoomDriver.key(7)).asking();
        assertThat(driver.standings().statusOf(RoomDriver.key(ORGANISER)).requests())
                .containsExactly(request);
        assertThat(driver.standings().statusOf(RoomDriver.key(1)).requests()).isEmpty();

        grant(driver, true);

        assertThat(driver.standings().statusOf(RoomDriver.key(7)))
                .isEqualTo(driver.standings().statusOf(RoomDriver.key(2)));
        assertThat(driver.room.wantedTable(driver.table(2)).o().keys())
                .containsExactly(RoomDriver.key(2), RoomDriver.key(7));
        assertThat(driver.refusal(ORGANISER, "grantPlace", "accept: true, request: '" + request.id() + "'"))
                .isEqualTo(NOT_ALLOWED);
    }

    @Test
    void someoneWhoJoinedAfreshCanLeaveAndAskForTheirOldPlace() {
        RoomDriver driver = RoomDriver.started("arena", 2)
                .opponentNeverComes(1)
                .send(1, "rest", "resting: true")
                .send(3, "join", "");
        assertThat(driver.refusal(3, "askPlace", "player: '2'")).isEqualTo(NOT_ALLOWED);

        grant(driver.send(3, "leave", "").send(3, "askPlace", "player: '2'"), true);

        assertThat(driver.standings().statusOf(RoomDriver.key(3)).row()).isEqualTo(driver.row(2));
        assertThat(driver.row(2).status()).isEqualTo(Status.WAITING);
    }

    @Test
    void aLeaverCanAskForAPlaceOnlyOnceTheirTableHasEnded() {
        RoomDriver driver = RoomDriver.started("arena", 3).send(1, "leave", "");

        assertThat(driver.refusal(1, "askPlace", "player: '3'")).isEqualTo(NOT_ALLOWED);
        assertThat(driver.endForcedTables()
                        .send(1, "askPlace", "player: '3'")
                        .room
                        .joinPolicy()
                        .requests())
                .hasSize(1);
    }

    @Test
    void aRequestEndsWhenDeclinedOrPointless() {
        RoomDriver driver = RoomDriver.of("", 2).organise("addBot", "level: 'easy'");
        assertThat(driver.refusal(null, "askPlace", "player: '1'")).isEqualTo(BAD_REQUEST);
        assertThat(driver.refusal(7, "askPlace", "player: '4'")).isEqualTo(BAD_REQUEST);
        assertThat(driver.refusal(7, "askPlace", "player: '3'")).isEqualTo(NOT_ALLOWED);

        grant(driver.send(6, "askPlace", "player: '1'"), false);
        driver.send(7, "askPlace", "player: '1'").send(7, "join", "");
        driver.send(8, "askPlace", "player: '2'").send(2, "leave", "");
        assertThat(driver.row(1).player().keys()).hasSize(1);
        driver.send(9, "askPlace", "player: '1'").organise("remove", "player: '1'");

        assertThat(driver.room.joinPolicy().requests()).isEmpty();
    }

    @Test
    void theOldestRequestsMakeWayForNewOnes() {
        RoomDriver driver = RoomDriver.of("", 1);
        for (int key = 10; key < 214; key++) {
            driver.send(key, "askPlace", "player: '1'");
        }

        assertThat(driver.room.joinPolicy().requests())
                .hasSize(200)
                .first()
                .extracting(PlaceRequest::key)
                .isEqualTo(RoomDriver.key(14));
    }

    @Test
    void aRestoredRoomDoesNotFollowTheOneThatWasLost() {
        Room lost = RoomDriver.started("arena", 2).win(1).room;
        RoomDriver restored = RoomDriver.started("arena", 2).organise("lock", "locked: true");

        assertThat(restored.room.follows(lost)).as("at the same version").isFalse();
        assertThat(restored.organise("lock", "locked: false").room.follows(lost))
                .as("without its result")
                .isFalse();
    }

    private static boolean tiebreakAfter(RoomDriver driver, String fields) {
        return driver.organise("configure", fields)
                .room
                .settings()
                .rules()
                .matchFormat()
                .tiebreak();
    }

    private static void grant(RoomDriver driver, boolean accept) {
        driver.organise(
                "grantPlace",
                "accept: " + accept + ", request: '"
                        + driver.room.joinPolicy().requests().get(0).id() + "'");
    }
}
