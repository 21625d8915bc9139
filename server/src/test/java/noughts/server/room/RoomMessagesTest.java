package noughts.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import noughts.server.protocol.StandingsCsv;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.MatchPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomMessagesTest {
    @Test
    void aNewRoomHasTheUsualSettings() {
        assertThat(parsed(ToRoomClient.created(RoomDriver.of("", 0).room, "https://example.org/r/R00MR00M", 30)))
                .isEqualTo(json("""
                {code: 'R00MR00M', url: 'https://example.org/r/R00MR00M', room: {
                  type: 'room', code: 'R00MR00M', version: 1, event: 1, phase: 'open', ending: false, format: 'arena',
                  paused: false, title: null, minutes: 10, names: 'typed', locked: false, waitSeconds: 30, msLeft: null,
                  rules: {variant: 'classic', bestOf: 1, tiebreak: false, turnSeconds: 30, chat: 'reactions'},
                  players: [], barred: [], tables: [], winners: []}}"""));
    }

    @Test
    void aPlayerIsToldWhyTheyAreResting() {
        RoomDriver driver = RoomDriver.of("", 1)
                .send(2, "join", "name: 'Ben'")
                .organise("start", "")
                .opponentNeverComes(1);

        assertThat(parsed(ToRoomClient.you(driver.standings().statusOf(RoomDriver.key(2)), "b1")))
                .isEqualTo(json("""
                {type: 'you', player: '2', organiser: false, table: null, asking: null, requests: [], build: 'b1',
                 standing: {id: '2', name: 'Ben', bot: null, online: true, status: 'resting', absent: true,
                            points: 0, won: 0, drawn: 0, lost: 1, lostByAbsence: 1, rank: 2},
                 last: {table: '%s', X: '1', O: '2', result: {winner: '1', reason: 'noShow'}}}""".formatted(driver.room.tableCode(1))));
    }

    @Test
    void matchesAreInTheOrderMadeWhetherFinishedOrNot() {
        RoomDriver driver =
                RoomDriver.started("arena", 6).draw(5).organise("finish", "").win(1);

        assertThat(parsed(ToRoomClient.matches(MatchPage.empty(driver.room, EventSummary.of(driver.room), 0)
                                .plus(driver.history)))
                        .findValues("result"))
                .containsExactly(
                        json("{winner: '1', reason: 'score'}"), json("null"), json("{winner: null, reason: 'score'}"));
    }

    @Test
    void theStandingsOpenInASpreadsheetInAnyScript() {
        RoomDriver driver = RoomDriver.of("format: 'league'", 0)
                .send(1, "join", "name: 'Zoë, \"Z\"'")
                .send(2, "join", "name: '美咲'");

        Room room = driver.organise("start", "").win(2).room;
        assertThat(new String(StandingsCsv.of(room, EventSummary.of(room)), UTF_8))
                .isEqualTo("\uFEFFrank,name,points,won,drawn,lost,status\r\n"
                        + "1,美咲,2,1,0,0,winner\r\n"
                        + "2,\"Zoë, \"\"Z\"\"\",0,0,0,1,finished\r\n");
        assertThat(StandingsCsv.fileName(room, EventSummary.of(room))).isEqualTo("standings-R00MR00M-1.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            =1+1     | '=1+1
            +44      | '+44
            -x       | '-x
            @SUM(A1) | '@SUM(A1)
            ＝1+1    | '＝1+1
            a;=1+1   | a;'=1+1
            Jo-Ann   | Jo-Ann
            """)
    void aNameNeverBecomesAFormula(String name, String cell) {
        Room room = RoomDriver.of("", 0).send(1, "join", "name: '" + name + "'").room;

        assertThat(new String(StandingsCsv.of(room, EventSummary.of(room)), UTF_8))
                .endsWith("\r\n1," + cell + ",0,0,0,0,waiting\r\n");
    }

    private static JsonNode parsed(byte[] message) {
        return json(new String(message, UTF_8));
    }
}
