package noughts.server.store.format;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.testing.Jsons.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import noughts.server.testing.Databases;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** As {@link StoredFormatTest}, for the rows that format 1 can't hold. Never regenerate format-2.db. */
class StoredFormat2Test extends OnSqlite {
    @BeforeEach
    @Override
    public void start() {
        startOn("/format-2.db");
    }

    @Test
    void aProposalCanStillBeAgreedTo() {
        TestClient ada = server.enter("FN4HAKSZ", ADA);

        assertHas(ada.state(), """
                phase: 'matchOver', rules: {bestOf: 1}, match: {result: {winner: 'X'}}, seats: {X: {ready: true}},
                proposal: {by: 'O', rules: {bestOf: 5, variant: 'classic', tiebreak: true, turnSeconds: 30}}""");
        assertHas(ada.act("agreeRules", "").state(), "rules: {bestOf: 5}, match: {number: 2}, round: {opener: 'O'}");
    }

    @Test
    void aRunningUltimateRoundKeepsItsOffersClockAndChat() {
        TestClient ada = server.enter("7CDAZMSQ", ADA);

        assertHas(ada.state(), """
                rules: {variant: 'ultimate', bestOf: 0}, match: {number: 2, round: 3, score: {X: 1, O: 1, draws: 0}},
                round: {moves: [1, 9, 2, 18, 0], boards: 'O........', takeBacks: 1, msLeft: 600000},
                offer: {by: 'O', what: 'undo'}, declined: [{by: 'X', what: 'draw'}]""");
        assertThat(ada.all("chat")).hasSize(51);
        assertHas(ada.all("chat").get(0), "seq: 1, text: 'Good game'");
        assertHas(server.enter("7CDAZMSQ", BEN).last("you"), "marks: ['O']");
    }

    @Test
    void aHistoryInBothFormatsIsReadAsOne() {
        JsonNode rounds = server.api("lobbies/7CDAZMSQ/rounds").get("rounds");

        assertThat(rounds).hasSize(3);
        assertHas(rounds.get(0), "variant: 'classic', moves: [4], result: {winner: 'X', reason: 'abandoned'}");
        assertHas(rounds.get(1), "variant: 'ultimate', result: {winner: 'O', reason: 'line', lines: [[0, 1, 2]]}");
        assertHas(rounds.get(2), "variant: 'ultimate', moves: [80], result: {winner: 'X', reason: 'resign'}");
    }

    @Test
    void aBotThatWasDueMovesInItsUltimateRound() {
        TestClient ada = server.enter("YAA390QH", ADA);
        assertHas(ada.state(), "seats: {O: {bot: 'easy'}}, round: {moves: [40], given: 1}");

        time.advance(450);

        assertThat(ada.sync().state().at("/round/moves/1").asInt()).isBetween(36, 44);
    }

    @Test
    void itsReactionsMoveToTheirOwnRingAndItsNextChangeIsInTodaysFormat() throws SQLException {
        server.enter("7CDAZMSQ", ADA).send("react", "id: 'wow'").sync();

        assertThat(Databases.number(database(), "SELECT count(*) FROM entries WHERE kind = 'reaction'"))
                .isEqualTo(50);
        assertThat(Databases.number(database(), "SELECT count(*) FROM entries WHERE kind = 'chat'"))
                .isOne();
        assertThat(Databases.number(database(), "SELECT format FROM lobbies WHERE code = '7CDAZMSQ'"))
                .isEqualTo(RowJson.FORMAT);
    }

    /** The first release stored reactions among the typed messages, so an old lobby can have them in both rings. */
    @Test
    void ofTwoReactionsForOneSlotTheLaterIsKept() throws IOException {
        server.close();
        Files.delete(Path.of(database()));
        Files.copy(Path.of("src/test/resources/format-2.db"), Path.of(database()));
        Databases.execute(database(), """
        INSERT INTO entries SELECT code, kind, seq % 50, seq - 50, format, '{"mark":"X","reaction":"OOPS"}'
        FROM entries WHERE kind = 'chat' AND slot >= 50 AND seq % 50 <> 1""");

        restart(0);

        assertThat(server.enter("7CDAZMSQ", ADA).all("chat")).hasSize(51);
    }
}
