package noughts.server.live;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class OutageTest extends OnSqlite {
    private Connection lockDatabase() throws SQLException {
        Connection other = Databases.connect(database());
        try (Statement statement = other.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
        }
        return other;
    }

    @Test
    void aMoveThatCannotBeStoredIsSeenByNobodyAndCanBeSentAgain() throws SQLException {
        Friends friends = server.friends("");
        JsonNode before = friends.ada().state();
        int statesSeen = friends.ben().all("state").size();

        try (Connection lock = lockDatabase()) {
            assertThat(friends.ada().move(4).error()).isEqualTo("unavailable");
            assertThat(server.get("/readyz").statusCode()).isEqualTo(503);
            assertThat(server.get("/healthz").statusCode()).isEqualTo(200);
            assertThat(server.tryCreate("").statusCode()).isEqualTo(503);
            time.advance(500);
            assertThat(friends.ada().sync().all("state")).endsWith(before, before);
            assertThat(friends.ben().sync().all("state")).hasSize(statesSeen);
        }

        assertHas(friends.play(4), "round: {moves: [4]}");
        assertThat(server.get("/readyz").statusCode()).isEqualTo(200);
    }

    @Test
    void aBotMovesOnceTheStoreIsBack() throws SQLException {
        TestClient ada = server.enter(server.create("opponent: 'bot'"), ADA).move(4);

        try (Connection lock = lockDatabase()) {
            time.advance(450);
            assertHas(ada.sync().state(), "round: {moves: [4]}");
        }
        time.advance(500);
        ada.sync();
        time.advance(450);

        assertThat(ada.awaitState("round: {toMove: 'X'}").at("/round/moves")).hasSize(2);
    }

    @Test
    void anOutageCostsNobodyARound() throws SQLException {
        Friends friends = server.friends("turnSeconds: 5");

        try (Connection lock = lockDatabase()) {
            time.advance(5000);
            friends.ada().sync();
        }
        time.advance(500);

        eventually(
                () -> assertThat(friends.ada().state().get("version").asInt()).isEqualTo(3));
        assertHas(friends.ada().state(), "phase: 'playing', round: {msLeft: 5000}");
    }

    @Test
    void afterAnOutageTheClockWaitsForAMoverWhoWasCutOff() throws SQLException {
        Friends friends = server.friends("turnSeconds: 5");
        friends.ada().leave();
        TestClient ben = friends.ben();
        ben.await("presence", "online: ['O']");

        try (Connection lock = lockDatabase()) {
            time.advance(5000);
            ben.sync();
        }
        time.advance(500);

        ben.awaitState("phase: 'playing', round: {msLeft: null}");
        time.advance(8000);
        assertHas(server.enter(friends.code(), ADA).state(), "phase: 'playing', round: {msLeft: 5000}");
    }

    @Test
    void timeInAnOutageDoesNotCountTowardsAClaim() throws SQLException {
        Friends friends = server.friends("");
        friends.ben().leave();
        TestClient ada = friends.ada();
        ada.await("presence", "online: ['X']");
        time.advance(45_000);

        try (Connection lock = lockDatabase()) {
            assertThat(ada.move(4).error()).isEqualTo("unavailable");
        }

        assertThat(ada.act("claim", "").error()).isEqualTo("too_early");
    }

    @Test
    void losingEveryRaceIsNoOutageAndRefillsNoClock() {
        Friends friends = server.friends("turnSeconds: 10");
        time.advance(4000);
        Databases.execute(database(), "CREATE TRIGGER lose BEFORE UPDATE ON lobbies BEGIN SELECT RAISE(IGNORE); END");

        assertThat(friends.ada().move(4).error()).isEqualTo("unavailable");
        assertHas(friends.ada().state(), "round: {moves: [], msLeft: 6000}");
        Databases.execute(database(), "DROP TRIGGER lose");
        time.advance(500);
        friends.ada().sync();
        time.advance(5500);

        friends.ada().awaitState("round: {result: {reason: 'timeout'}}");
    }

    @Test
    void aLobbyInANewerFormatIsRefusedAndLeftAlone() throws SQLException {
        String code = server.create("");
        Databases.execute(database(), "UPDATE lobbies SET format = 99");

        assertThat(server.open(code).hello(ADA).error()).isEqualTo("unavailable");
        assertThat(Databases.number(database(), "SELECT format FROM lobbies")).isEqualTo(99);
        assertHas(server.friends("").play(4), "round: {moves: [4]}");
    }
}
