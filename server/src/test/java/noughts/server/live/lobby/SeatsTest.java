package noughts.server.live.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class SeatsTest extends OnSqlite {
    @Test
    void aSeatIsOnlineWhileAnyOfItsSocketsIs() {
        Friends friends = server.friends("");
        TestClient secondTab = server.enter(friends.code(), BEN);

        friends.ben().leave();
        eventually(() -> assertThat(server.metric("noughts_sockets")).isEqualTo(2));
        assertHas(friends.ada().sync().last("presence"), "online: ['X', 'O'], watchers: 0");
        secondTab.leave();

        friends.ada().await("presence", "online: ['X']");
    }

    @Test
    void aHostWhoLeavesFindsTheLobbyAsItWas() {
        String code = server.create("");
        TestClient before = server.enter(code, ADA);
        before.leave();
        awaitNoLiveLobby();

        TestClient after = server.enter(code, ADA);

        assertThat(after.state()).isEqualTo(before.state());
        assertHas(after.last("you"), "marks: ['X']");
    }

    @Test
    void playersRenameOnlyThemselves() {
        Friends friends = server.friends("");

        assertHas(friends.ben().send("rename", "name: 'Bénédicte'").sync().state(), "seats: {O: {name: 'Bénédicte'}}");
        assertThat(friends.ben().send("rename", "name: 'Loser', mark: 'X'").error())
                .isEqualTo("not_allowed");
    }

    @Test
    void theOpponentLetsALostPlayerBackInAndTheOldKeyKeepsWorking() {
        Friends friends = server.friends("");
        TestClient newcomer = server.enter(friends.code(), CAL);
        assertThat(newcomer.send("askSeat", "mark: 'O'").error()).isEqualTo("not_allowed");
        friends.ben().leave();
        newcomer.await("presence", "online: ['X']");

        newcomer.send("askSeat", "mark: 'O'").send("askSeat", "mark: 'O'").sync();
        String grant = "accept: true, request: "
                + friends.ada().await("seatRequest", "mark: 'O'").get("request");
        assertThat(newcomer.send("grantSeat", grant).error()).isEqualTo("not_seated");
        friends.ada().send("grantSeat", grant).sync();

        newcomer.await("you", "marks: ['O']");
        newcomer.await("seatAnswer", "accepted: true");
        assertThat(friends.ada().all("seatRequest")).hasSize(1);
        assertHas(friends.ada().last("presence"), "online: ['X', 'O'], watchers: 0");
        assertHas(server.enter(friends.code(), BEN).last("you"), "marks: ['O']");
        assertThat(friends.ada().send("grantSeat", grant).error()).isEqualTo("not_allowed");
    }

    @Test
    void aRequestWaitsForAnAbsentOpponentWhoMayRefuseIt() {
        String code = server.friends("").code();
        restart(0);
        TestClient newcomer =
                server.enter(code, CAL).send("askSeat", "mark: 'O'").sync();

        TestClient ada = server.enter(code, ADA);
        String request = "request: " + ada.last("seatRequest").get("request");
        ada.send("grantSeat", request + ", accept: false");

        assertThat(newcomer.await("seatAnswer", "accepted: false").has("lapsed"))
                .isFalse();
        TestClient ben = server.enter(code, BEN);
        assertThat(ben.send("grantSeat", request + ", accept: true").error()).isEqualTo("not_allowed");
        assertHas(newcomer.last("you"), "marks: []");
        assertThat(ben.all("seatRequest")).isEmpty();
    }

    @Test
    void aRequestLapsesWhenTheOwnerIsBackEvenIfOnlyForAMoment() {
        Friends friends = server.friends("");
        TestClient newcomer = friends.askForBensSeat(server);

        server.enter(friends.code(), BEN).leave();

        newcomer.await("seatAnswer", "accepted: false, lapsed: true");
        friends.ada().await("seatAnswer", "accepted: false, lapsed: true");
        assertThat(friends.answerSeatRequest(true).error()).isEqualTo("not_allowed");
        assertHas(newcomer.sync().last("you"), "marks: []");
    }

    @Test
    void anOwnerWhoComesBackToALobbyThatWasDeletedIsToldSo() {
        Friends friends = server.friends("");
        friends.askForBensSeat(server);
        Databases.execute(database(), "DELETE FROM lobbies");

        assertThat(server.open(friends.code()).hello(BEN).error()).isEqualTo("lobby_not_found");
    }

    @Test
    void askingInVainReadsNothingFromTheDatabase() {
        TestClient watcher = server.enter(server.friends("").code(), CAL);
        Databases.execute(database(), "DROP TABLE entries");

        assertThat(watcher.send("askSeat", "mark: 'O'").error()).isEqualTo("not_allowed");
    }

    @Test
    void lettingOneKeyInClosesTheOtherRequestsForThatSeat() {
        Friends friends = server.friends("");
        TestClient first = friends.askForBensSeat(server);
        TestClient second = server.enter(friends.code(), CAL + 2)
                .send("askSeat", "mark: 'O'")
                .sync();

        friends.ada().sync();
        friends.answerSeatRequest(true);

        second.await("you", "marks: ['O']");
        first.await("seatAnswer", "accepted: false, lapsed: true");
    }

    @Test
    void aDeclinedKeyWaitsAMinuteEvenAcrossARestart() {
        Friends friends = server.friends("");
        TestClient newcomer = friends.askForBensSeat(server);
        friends.answerSeatRequest(false).sync();
        assertThat(newcomer.send("askSeat", "mark: 'O'").error()).isEqualTo("not_allowed");

        restart(59_999);
        TestClient ada = server.enter(friends.code(), ADA);
        newcomer = server.enter(friends.code(), CAL);
        assertThat(newcomer.send("askSeat", "mark: 'O'").error()).isEqualTo("not_allowed");
        time.advance(1);
        newcomer.send("askSeat", "mark: 'O'");

        ada.await("seatRequest", "mark: 'O'");
    }

    @Test
    void onlyAFriendLobbyHasSeatsToAskFor() {
        assertThat(server.enter(server.create("opponent: 'bot'"), CAL)
                        .send("askSeat", "mark: 'X'")
                        .error())
                .isEqualTo("not_allowed");
        assertThat(server.enter(server.create(""), CAL)
                        .send("askSeat", "mark: 'X'")
                        .error())
                .isEqualTo("wrong_phase");
    }

    @Test
    void keysAreNeitherStoredNorSent() throws IOException {
        Friends friends = server.friends("");
        server.close();

        assertThat(new String(Files.readAllBytes(Path.of(database())), UTF_8))
                .contains("Ben")
                .doesNotContain(ADA, BEN);
        assertThat(friends.ada().all("state").toString()).doesNotContain(ADA, BEN, "key");
    }

    @Test
    void theSecondSeatOnOneDeviceCanBeNamedFromTheStart() {
        String code = server.create("opponent: 'local', name: 'Ada', guestName: ' Ben '");

        assertHas(server.api("lobbies/" + code), "seats: {X: {name: 'Ada'}, O: {name: 'Ben'}}");
    }

    @Test
    void aGuestsNameIsCheckedOnlyWhereItIsUsed() {
        String tooLong = "guestName: '" + "b".repeat(25) + "'";

        assertHas(
                Jsons.json(server.tryCreate("opponent: 'local', " + tooLong).body()),
                "code: 'bad_name', detail: 'guestName must be at most 24 characters'");
        assertHas(
                Jsons.json(server.tryCreate("opponent: 'local', name: '\u200B', guestName: 7")
                        .body()),
                "code: 'bad_request', detail: 'guestName must be a string'");
        assertHas(
                server.api("lobbies/" + server.create("opponent: 'bot', " + tooLong)),
                "seats: {O: {name: 'Computer'}}");
        assertHas(server.api("lobbies/" + server.create("guestName: 7")), "seats: {O: null}");
    }
}
