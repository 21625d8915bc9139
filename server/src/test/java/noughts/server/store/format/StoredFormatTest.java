package noughts.server.store.format;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import noughts.engine.Level;
import noughts.engine.Result;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.Rules;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a release stored must open, whole, in every later one. Never regenerate format-1.db. */
class StoredFormatTest extends OnSqlite {
    @BeforeEach
    @Override
    public void start() {
        startOn("/format-1.db");
    }

    @Test
    void theStoredNamesOfConstantsAreAllStillThere() {
        assertThat(Stream.of(
                                Level.values(),
                                Result.Reason.values(),
                                ChatContent.Reaction.values(),
                                Rules.Opponent.values())
                        .flatMap(Stream::of)
                        .map(Object::toString))
                .contains(("EASY MEDIUM HARD UNBEATABLE LINE FULL AGREED LIMIT RESIGN TIMEOUT ABANDONED"
                                + " HELLO NICE WOW OOPS THINKING LAUGH THANKS GG FRIEND BOT LOCAL")
                        .split(" "));
    }

    @Test
    void aWaitingLobbyCanStillBeJoined() {
        assertHas(server.enter("NMB2JRPT", BEN).send("join", "").sync().state(), """
                phase: 'playing', host: 'O', seats: {O: {name: 'Zoë 😀'}}, rules: {bestOf: 5, chat: 'reactions'}""");
    }

    @Test
    void aRunningRoundKeepsItsOffersChatHistoryAndKeys() {
        TestClient ada = server.enter("E5DC6B0G", ADA);

        assertHas(ada.state(), """
                rules: {opponent: 'friend', bestOf: 0, turnSeconds: 600}, seats: {X: {name: 'Ada'}, O: {name: 'محمد'}},
                match: {round: 5, score: {X: 1, O: 1, draws: 2}}, round: {moves: [4, 0], takeBacks: 1, msLeft: 600000},
                offer: {by: 'O', what: 'undo'}, declined: [{by: 'X', what: 'draw'}]""");
        assertThat(ada.all("chat"))
                .containsExactly(
                        json("{type: 'chat', seq: 1, mark: 'X', text: 'Good \"game\" 👋'}"),
                        json("{type: 'chat', seq: 2, mark: 'O', reaction: 'gg'}"));
        assertHas(ada.last("seatRequest"), "mark: 'O'");
        assertThat(server.api("lobbies/E5DC6B0G/rounds").findValuesAsText("reason"))
                .containsExactly("line", "full", "resign", "agreed");
        assertHas(server.enter("E5DC6B0G", BEN).last("you"), "marks: ['O']");
        assertHas(server.enter("E5DC6B0G", CAL).last("you"), "marks: ['O']");
    }

    @Test
    void aBotThatWasDueMovesInItsVanishingRound() {
        TestClient ada = server.enter("YVBCVS05", ADA);
        assertHas(ada.state(), "seats: {O: {bot: 'unbeatable'}}, round: {board: '.XXOO..OX', given: 6}");

        time.advance(450);

        assertThat(ada.sync().state().at("/round/moves")).hasSize(8);
    }

    @Test
    void aClaimedMatchKeepsItsResultAndItsRematchRequest() {
        TestClient ben = server.enter("CB4H1JRN", BEN);

        assertHas(ben.state(), """
                rules: {tiebreak: true}, match: {result: {winner: 'X', reason: 'abandoned'}},
                round: {result: {winner: 'X', reason: 'abandoned'}}""");
        assertHas(ben.act("ready", "").state(), "match: {number: 2}, round: {opener: 'O'}");
    }
}
