package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.FULL;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;
import static noughts.server.room.RoomDriver.ORGANISER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import noughts.server.common.Name;
import noughts.server.room.results.StandingsRow.Status;
import noughts.server.room.state.PlaceRequest;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomPhase;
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
        RoomDriver group = RoomDriver.of("", 2).send(2, "rest", "resting: true");
        assertThat(group.refusal(ORGANISER, "start", "")).isEqualTo(NOT_ALLOWED);
        assertThat(group.refusal(ORGANISER, "finish", "")).isEqualTo(WRONG_PHASE);
        group.assertHarmless(ORGANISER, "reopen", "");

        group.send(2, "rest", "resting: false").organise("start", "").assertHarmless(ORGANISER, "start", "");
        assertThat(group.refusal(ORGANISER, "reopen", "")).isEqualTo(WRONG_PHASE);
        assertThat(group.refusal(ORGANISER, "configure", "minutes: 5")).isEqualTo(WRONG_PHASE);

        group.organise("finish", "").win(1).assertHarmless(ORGANISER, "finish", "now: true");
        assertThat(group.refusal(ORGANISER, "start", "")).isEqualTo(WRONG_PHASE);
    }

    @Test
    void theTiebreakFollowsTheFormatAndTheGameUnlessItIsNamed() {
        RoomDriver group = RoomDriver.of("", 0);

        assertThat(tiebreakAfter(group, "format: 'knockout'")).isTrue();
        assertThat(tiebreakAfter(group, "rules: {variant: 'ultimate'}")).isFalse();
        assertThat(group.refusal(ORGANISER, "configure", "rules: {tiebreak: true}"))
                .isEqualTo(BAD_REQUEST);
        assertThat(tiebreakAfter(group, "rules: {variant: 'classic'}")).isTrue();
        assertThat(tiebreakAfter(group, "rules: {tiebreak: false}")).isFalse();
        assertThat(tiebreakAfter(group, "format: 'knockout', rules: {bestOf: 3}"))
                .isFalse();
        assertThat(tiebreakAfter(group, "format: 'league', rules: {tiebreak: true}"))
                .isTrue();
    }

    @Test
    void finishingNowCancelsTheTablesAndTheyCountForNothing() {
        RoomDriver group = RoomDriver.started("arena", 2).organise("finish", "");
        assertThat(group.room.orders(group.table(1)).cancelled()).isFalse();

        group.organise("finish", "now: true").assertHarmless(ORGANISER, "finish", "");
        assertThat(group.obey().phase()).isEqualTo(RoomPhase.FINISHED);
        assertThat(group.row(1).player().card())
                .extracting(ScoreCard::won, ScoreCard::drawn, ScoreCard::lost)
                .containsOnly(0);
        assertThat(group.winners()).isEmpty();
    }

    @Test
    void reopeningKeepsThePeopleAndTheirRestsButNotTheirScores() {
        RoomDriver group = RoomDriver.started("league", 2).waitInVain(1).organise("reopen", "");

        assertThat(group.room.event().number()).isEqualTo(2);
        assertThat(group.row(1).player().card()).isEqualTo(ScoreCard.blank(group.now));
        assertThat(group.row(2).status()).isEqualTo(Status.RESTING);
        assertThat(group.send(2, "hello", "").organise("start", "").table(1).number())
                .isEqualTo(2);
    }

    @Test
    void aLockKeepsOutOnlyNewcomers() {
        RoomDriver group = RoomDriver.of("", 1).organise("lock", "locked: true");

        assertThat(group.refusal(2, "join", "")).isEqualTo(NOT_ALLOWED);
        group.assertHarmless(1, "join", "");
        assertThat(group.organise("lock", "locked: false").refusal(2, "join", ""))
                .isNull();
    }

    @Test
    void aRemovedPlayerLosesTheirTableTheirNameAndTheirWayBack() {
        RoomDriver group = RoomDriver.started("arena", 2).win(1).win(1).organise("remove", "player: '1'");
        group.assertHarmless(ORGANISER, "remove", "player: '1'");
        assertThat(group.refusal(ORGANISER, "remove", "player: '9'")).isEqualTo(BAD_REQUEST);
        WantedTable orders = group.room.orders(group.table(1));
        assertThat(orders.forfeits())
                .extracting(mark -> orders.player(mark).name())
                .containsExactly(Name.REMOVED);

        assertThat(group.obey().organise("finish", "").winners()).containsExactly(2);
        assertThat(group.row(1).rank()).isEqualTo(2);
        assertThat(group.organise("reopen", "").refusal(1, "join", "")).isEqualTo(NOT_ALLOWED);
        assertThat(group.refusal(1, "askPlace", "player: '2'")).isEqualTo(NOT_ALLOWED);
        assertThat(group.room.corrections().names()).isEqualTo(Map.of(new PlayerId(1), Name.REMOVED));
    }

    @Test
    void aLostPlaceIsGivenBackWithItsTable() {
        RoomDriver group = RoomDriver.started("arena", 2).send(7, "askPlace", "player: '2'");
        group.assertHarmless(7, "askPlace", "player: '2'");
        PlaceRequest request = group.standings().seenBy(RoomDriver.key(7)).asking();
        assertThat(group.standings().seenBy(RoomDriver.key(ORGANISER)).requests())
                .containsExactly(request);
        assertThat(group.standings().seenBy(RoomDriver.key(1)).requests()).isEmpty();

        grant(group, true);

        assertThat(group.standings().seenBy(RoomDriver.key(7)))
                .isEqualTo(group.standings().seenBy(RoomDriver.key(2)));
        assertThat(group.room.orders(group.table(2)).o().keys()).containsExactly(RoomDriver.key(2), RoomDriver.key(7));
        assertThat(group.refusal(ORGANISER, "grantPlace", "accept: true, request: '" + request.id() + "'"))
                .isEqualTo(NOT_ALLOWED);
    }

    @Test
    void someoneWhoJoinedAfreshCanLeaveAndAskForTheirOldPlace() {
        RoomDriver group = RoomDriver.started("arena", 2)
                .waitInVain(1)
                .send(1, "rest", "resting: true")
                .send(3, "join", "");
        assertThat(group.refusal(3, "askPlace", "player: '2'")).isEqualTo(NOT_ALLOWED);

        grant(group.send(3, "leave", "").send(3, "askPlace", "player: '2'"), true);

        assertThat(group.standings().seenBy(RoomDriver.key(3)).standing()).isEqualTo(group.row(2));
        assertThat(group.row(2).status()).isEqualTo(Status.WAITING);
    }

    @Test
    void aLeaverCanAskForAPlaceOnlyOnceTheirTableHasEnded() {
        RoomDriver group = RoomDriver.started("arena", 3).send(1, "leave", "");

        assertThat(group.refusal(1, "askPlace", "player: '3'")).isEqualTo(NOT_ALLOWED);
        assertThat(group.obey()
                        .send(1, "askPlace", "player: '3'")
                        .room
                        .joinPolicy()
                        .requests())
                .hasSize(1);
    }

    @Test
    void aRequestEndsWhenDeclinedOrPointless() {
        RoomDriver group = RoomDriver.of("", 2).organise("addBot", "level: 'easy'");
        assertThat(group.refusal(null, "askPlace", "player: '1'")).isEqualTo(BAD_REQUEST);
        assertThat(group.refusal(7, "askPlace", "player: '4'")).isEqualTo(BAD_REQUEST);
        assertThat(group.refusal(7, "askPlace", "player: '3'")).isEqualTo(NOT_ALLOWED);

        grant(group.send(6, "askPlace", "player: '1'"), false);
        group.send(7, "askPlace", "player: '1'").send(7, "join", "");
        group.send(8, "askPlace", "player: '2'").send(2, "leave", "");
        assertThat(group.row(1).player().keys()).hasSize(1);
        group.send(9, "askPlace", "player: '1'").organise("remove", "player: '1'");

        assertThat(group.room.joinPolicy().requests()).isEmpty();
    }

    @Test
    void requestsAndKeysAreBounded() {
        RoomDriver group = RoomDriver.of("", 1);
        for (int key = 10; key < 30; key++) {
            group.send(key, "askPlace", "player: '1'");
        }
        assertThat(group.room.joinPolicy().requests())
                .hasSize(16)
                .first()
                .extracting(PlaceRequest::key)
                .isEqualTo(RoomDriver.key(14));

        for (int granted = 0; granted < 15; granted++) {
            grant(group, true);
        }
        String last = group.room.joinPolicy().requests().get(0).id();
        assertThat(group.refusal(ORGANISER, "grantPlace", "accept: true, request: '" + last + "'"))
                .isEqualTo(FULL);
        assertThat(group.refusal(30, "askPlace", "player: '1'")).isEqualTo(FULL);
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

    private static boolean tiebreakAfter(RoomDriver group, String fields) {
        return group.organise("configure", fields)
                .room
                .settings()
                .rules()
                .format()
                .tiebreak();
    }

    private static void grant(RoomDriver group, boolean accept) {
        group.organise(
                "grantPlace",
                "accept: " + accept + ", request: '"
                        + group.room.joinPolicy().requests().get(0).id() + "'");
    }
}
