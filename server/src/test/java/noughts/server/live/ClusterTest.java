package noughts.server.live;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.TestServer;
import noughts.server.live.async.SystemTime;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.live.seek.Strangers;
import noughts.server.testing.Databases;
import noughts.server.testing.Friends;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two nodes in one process. The tests under e2e/system kill and pause real ones. */
class ClusterTest {
    /** Real time, as a node whose clock is wrong would have it. */
    private record Skewed(Time real, long ms) implements Time {
        @Override
        public long now() {
            return real.now() + ms;
        }

        @Override
        public long wallClock() {
            return real.wallClock() + ms;
        }

        @Override
        public Timer after(long delay, Runnable task) {
            return real.after(delay, task);
        }
    }

    private final SystemTime time = new SystemTime();
    private final List<TestServer> nodes = new ArrayList<>();
    private final String database = Databases.newPostgres();

    private TestServer node(long skewMs, String... options) {
        String[] all = Stream.concat(Stream.of("--no-rate-limits", "--bot-delay-ms=0"), Stream.of(options))
                .toArray(String[]::new);
        nodes.add(new TestServer(database, new Skewed(time, skewMs), WorkerPools.onBoundedPools(), all));
        return nodes.get(nodes.size() - 1);
    }

    /** Listens on another database, and so gets no notifications. */
    private TestServer nodeWithoutNotifications() {
        return node(0, "--notify-database=" + Databases.newPostgres());
    }

    @AfterEach
    void stop() {
        nodes.forEach(TestServer::close);
        time.close();
    }

    @Test
    void playersOnDifferentNodesPlayChatAndSeeEachOther() {
        TestServer one = node(0);
        TestServer two = node(0);
        Friends friends = one.friends("", two);
        two.enter(friends.code(), null);

        friends.ada().await("presence", "online: ['X', 'O'], watchers: 1");
        assertHas(friends.play(Friends.OPENER_WINS), "round: {result: {winner: 'X'}}");
        for (int message = 0; message < 10; message++) {
            friends.ada().send("chat", "text: 'from Ada'");
            friends.ben().send("chat", "text: 'from Ben'");
        }

        friends.ada().await("chat", "seq: 20");
        friends.ben().await("chat", "seq: 20");
        assertThat(friends.ada().all("chat"))
                .hasSize(20)
                .isEqualTo(friends.ben().all("chat"));
    }

    @Test
    void aStaleNodeDoesNotRefuseALegalMoveAndCatchesUpByPolling() {
        Friends friends = node(0).friends("", nodeWithoutNotifications());

        long turn = friends.ada().move(4).turn();
        friends.ben().send("move", "cell: 0, turn: " + turn).sync();
        assertThat(friends.ben().all("error")).isEmpty();

        friends.ada().awaitState("round: {moves: [4, 0]}");
        friends.ada().move(8);
        friends.ben().awaitState("round: {moves: [4, 0, 8]}");
    }

    @Test
    void theLoserOfARaceAppliesItsCommandAgain() {
        Friends friends = node(0).friends("", nodeWithoutNotifications());
        String ready = "turn: " + friends.ada().act("resign", "").turn();
        friends.ben().send("rename", "name: 'Benjamin'").sync();

        friends.ada().send("ready", ready).sync();
        friends.ben().send("ready", ready).sync();

        assertHas(friends.ben().state(), "phase: 'playing', match: {round: 2}, seats: {O: {name: 'Benjamin'}}");
    }

    @Test
    void aFloodOfChatOnOneNodeDoesNotKeepOutAMoveOnAnother() {
        Friends friends = node(0).friends("", node(0));

        IntStream.range(0, 200).forEach(message -> friends.ben().send("chat", "text: 'hurry'"));

        assertHas(friends.ada().move(4).state(), "round: {moves: [4]}");
        assertThat(friends.ada().all("error")).isEmpty();
    }

    @Test
    void joinsThatRaceAcrossNodesSeatOnePlayer() {
        String code = node(0).create("");
        node(0);
        List<TestClient> guests = IntStream.range(0, 20)
                .mapToObj(number -> nodes.get(number % 2).enter(code, BEN + number))
                .toList();

        guests.parallelStream().forEach(guest -> guest.send("join", ""));

        assertThat(guests)
                .filteredOn(guest -> guest.sync().all("error").isEmpty())
                .hasSize(1);
    }

    @Test
    void friendsOnDifferentNodesChangeToUltimateAndPlayIt() {
        Friends friends = node(0).friends("turnSeconds: 600", node(0));
        friends.settle(friends.ben().act("leave", ""));

        friends.ada().act("changeRules", "rules: {variant: 'ultimate', turnSeconds: 0}");
        friends.ben().awaitState("proposal: {by: 'X', rules: {variant: 'ultimate'}}");
        friends.settle(friends.ben().act("agreeRules", ""));

        assertHas(friends.play(1, 9, 2, 18, 0), "round: {opener: 'O', boards: 'O........', msLeft: null}");
        friends.settle(friends.ada().act("resign", ""));
        assertThat(nodes.get(1).api("lobbies/" + friends.code() + "/rounds").findValuesAsText("variant"))
                .containsExactly("classic", "ultimate");
    }

    @Test
    void aNodeThatMissedAChangeOfGameRefusesNoMoveOfTheNewOne() {
        String code = node(0).create("opponent: 'local', bestOf: 1");
        TestClient behind = nodeWithoutNotifications().enter(code, ADA);

        long turn = nodes.get(0)
                .enter(code, ADA)
                .act("resign", "")
                .act("changeRules", "rules: {variant: 'ultimate'}")
                .turn();

        assertHas(behind.send("move", "cell: 80, turn: " + turn).sync().state(), "round: {moves: [80]}");
    }

    @Test
    void aWatcherOnAnotherNodeSeesTheMoveThatThePlayersNodeSearchedFor() {
        String code = node(0).create("variant: 'ultimate', opponent: 'bot', mark: 'O'");
        TestClient watcher = nodes.get(0).enter(code, null);

        node(0).enter(code, ADA);

        watcher.awaitState("round: {toMove: 'O'}");
        assertThat(nodes.get(0).metric("noughts_moves_total")).isZero();
    }

    @Test
    void aBotMovesOnceHoweverManyNodesFireIt() {
        String code = node(0).create("opponent: 'bot', level: 'unbeatable', bestOf: 0");
        TestClient ada = nodes.get(0).enter(code, ADA);
        TestClient watcher = node(0).enter(code, null);

        for (int round = 0; round < 10; round++) {
            JsonNode state = ada.awaitState("round: {toMove: 'X'}");
            ada.move(state.at("/round/board").asText().indexOf('.'));
            assertThat(ada.awaitState("round: {toMove: 'X'}").at("/round/moves"))
                    .hasSize(2 + round % 2);
            ada.act("resign", "").act("ready", "");
        }

        watcher.awaitState("match: {round: 11}");
        assertThat(ada.all("error")).isEmpty();
        assertThat(nodes.stream()
                        .mapToDouble(node -> node.metric("noughts_moves_total"))
                        .sum())
                .isEqualTo(25);
    }

    @Test
    void nodesWithWrongClocksAgreeOnTheTimeLeftAndTimeOutOnce() {
        TestServer slow = node(-60_000);
        TestServer fast = node(60_000);
        Friends friends = slow.friends("turnSeconds: 5", fast);
        eventually(() ->
                assertThat(friends.ben().state().at("/round/msLeft").asLong()).isBetween(1L, 5100L));

        assertHas(friends.play(4), "phase: 'playing'");
        assertThat(friends.ben().state().at("/round/msLeft").asLong()).isBetween(1L, 5100L);

        friends.ada().awaitState("phase: 'roundOver', match: {score: {X: 1, O: 0}}");
        friends.ben().awaitState("phase: 'roundOver', match: {score: {X: 1, O: 0}}");
        assertThat(slow.api("lobbies/" + friends.code() + "/rounds").get("rounds"))
                .hasSize(1);
    }

    @Test
    void aLeapOfTheDatabasesClockGivesTheMoverAFullTurn() {
        Databases.execute(database, """
                ALTER DATABASE %s SET search_path = public, pg_catalog;
                CREATE TABLE wrong_by AS SELECT interval '0' AS error;
                CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz
                    RETURN pg_catalog.clock_timestamp() + (SELECT error FROM wrong_by)""".formatted(database.substring(database.lastIndexOf('/') + 1)));
        TestClient ada = node(0).friends("turnSeconds: 600").ada();
        long version = ada.state().get("version").asLong();

        Databases.execute(database, "UPDATE wrong_by SET error = interval '40 days'");

        JsonNode state = ada.awaitState("phase: 'playing', version: " + (version + 1));
        assertThat(state.at("/round/msLeft").asLong()).isBetween(500_000L, 600_000L);
    }

    @Test
    void loadingALobbyThatAnotherNodeHasLeavesItsClockAlone() {
        Friends friends = node(0).friends("turnSeconds: 600");
        TestServer other = node(0);

        TestClient watcher = other.enter(friends.code(), null).sync();

        assertThat(watcher.state().get("version"))
                .isEqualTo(friends.ada().state().get("version"));
    }

    @Test
    void reloadsFromNodeToNodeRefillNoClock() {
        List<TestServer> both = List.of(node(0), node(0));
        String code = both.get(0).create("opponent: 'bot', turnSeconds: 600");
        TestClient ada = both.get(0).enter(code, ADA).sync();
        // Half of the turn passes.
        Databases.execute(database, """
                UPDATE lobbies SET stamp = 1, data = data::jsonb || jsonb_build_object(
                    'version', 99, 'deadline', (data::jsonb ->> 'deadline')::int8 - 300000)""");
        ada.awaitState("version: 99");

        for (int reload = 1; reload <= 6; reload++) {
            ada.leave();
            if (reload % 3 == 1) {
                eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                        .isZero());
            }
            ada = both.get(reload % 2).enter(code, ADA);
            assertThat(ada.state().at("/round/msLeft").asLong()).isBetween(1L, 310_000L);
        }
    }

    @Test
    void afterEveryNodeRestartsTheClockWaitsForTheMoverOnAnyNode() {
        String code = node(0).friends("turnSeconds: 600").code();
        nodes.get(0).close();
        List<TestServer> restarted = List.of(node(0), node(0));

        TestClient ben = restarted.get(0).enter(code, BEN);
        assertHas(ben.all("state").get(0), "phase: 'playing', round: {msLeft: null}");

        assertThat(restarted.get(1).enter(code, ADA).state().at("/round/msLeft").asLong())
                .isPositive();
        eventually(() -> assertThat(ben.state().at("/round/msLeft").asLong()).isPositive());
    }

    @Test
    void aLateCloseOnOneNodeDoesNotUndoAReconnectOnAnother() {
        TestServer one = node(0, "--claim-after-seconds=0");
        Friends friends = one.friends("", node(0));
        TestClient benAgain = node(0).enter(friends.code(), BEN);

        friends.ben().leave();
        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                .isEqualTo(2));
        eventually(() -> assertThat(nodes.get(1).metric("noughts_lobbies_live")).isZero());
        assertThat(friends.ada().act("claim", "").error()).isEqualTo("too_early");

        benAgain.leave();
        friends.ada().await("presence", "online: ['X'], claimInMs: 0");
        assertHas(friends.ada().act("claim", "").state(), "match: {result: {winner: 'X', reason: 'abandoned'}}");
    }

    @Test
    void aSeatIsRecoveredAcrossNodes() {
        Friends friends = node(0).friends("");
        TestClient newcomer = friends.askForBensSeat(node(0));

        friends.answerSeatRequest(true);

        newcomer.await("you", "marks: ['O']");
        friends.ada().await("presence", "online: ['X', 'O'], watchers: 0");
    }

    @Test
    void aSeatIsNotGivenAwayByANodeThatMissedItsOwnersReturn() {
        Friends friends = nodeWithoutNotifications().friends("");
        TestClient newcomer = friends.askForBensSeat(nodes.get(0));

        node(0).enter(friends.code(), BEN);

        assertThat(friends.answerSeatRequest(true).error()).isEqualTo("not_allowed");
        newcomer.await("seatAnswer", "accepted: false, lapsed: true");
    }

    @Test
    void aDeclinedKeyIsToldSoAndCannotAskAgainOnAnotherNode() {
        Friends friends = node(0).friends("");
        TestClient newcomer = friends.askForBensSeat(node(0));

        friends.answerSeatRequest(false);

        assertThat(newcomer.await("seatAnswer", "accepted: false").has("lapsed"))
                .isFalse();
        assertThat(node(0).enter(friends.code(), CAL)
                        .send("askSeat", "mark: 'O'")
                        .error())
                .isEqualTo("not_allowed");
    }

    @Test
    void deletingALobbyClosesItsSocketsOnEveryNodeEvenWithoutNotifications() throws SQLException {
        Friends friends = node(0).friends("", nodeWithoutNotifications());
        friends.ada().send("chat", "text: 'bye'").act("resign", "");

        assertThat(node(0).delete(friends.code(), BEN).statusCode()).isEqualTo(204);

        for (TestClient player : List.of(friends.ada(), friends.ben())) {
            assertThat(player.error()).isEqualTo("lobby_not_found");
            assertThat(player.closeStatus()).isEqualTo(1008);
        }
        assertThat(Databases.number(database, "SELECT count(*) FROM entries")).isZero();
        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                .isZero());
    }

    @Test
    void aLobbyThatIsLiveOnAnotherNodeIsNotEvicted() {
        String waiting = node(0).create("");
        nodes.get(0).enter(waiting, ADA);
        String forgotten = nodes.get(0).create("");
        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                .isOne());
        Databases.execute(database, "UPDATE lobbies SET touched_at = touched_at - 2 * 86400000");
        TestServer full = node(0, "--max-lobbies=2");

        full.create("");

        assertThat(full.get("/api/v1/lobbies/" + waiting).statusCode()).isEqualTo(200);
        assertThat(full.get("/api/v1/lobbies/" + forgotten).statusCode()).isEqualTo(404);
    }

    @Test
    void aVersionReusedAfterARestoreDoesNotPassForTheSameState() {
        TestServer unnotified = nodeWithoutNotifications();
        TestServer other = node(0);
        String code = unnotified.create("opponent: 'local'");
        Databases.execute(database, "CREATE TABLE backup AS TABLE lobbies");
        TestClient before = unnotified.enter(code, ADA).move(4);

        Databases.execute(database, "UPDATE lobbies l SET stamp = b.stamp, data = b.data FROM backup b");
        TestClient after = other.enter(code, ADA).move(0);

        assertThat(after.state().get("version")).isEqualTo(before.state().get("version"));
        assertThat(before.closeStatus()).isEqualTo(1012);
        assertHas(before.state(), "round: {moves: [4]}");
        assertHas(unnotified.enter(code, ADA).state(), "round: {moves: [0]}");
    }

    @Test
    void aNodePublishesItsPresenceAgainWhenTheDatabaseLosesIt() {
        node(0).enter(nodes.get(0).create(""), ADA);
        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                .isOne());

        Databases.execute(database, "DELETE FROM nodes");

        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence WHERE x_online"))
                .isOne());
    }

    @Test
    void aLeaverIsMarkedUntilTheySayHelloOnAnyNode() {
        TestServer one = node(0);
        Friends friends = one.friends("", node(0));

        assertHas(friends.settle(friends.ben().act("leave", "")), "seats: {O: {left: true}}");
        JsonNode back = one.enter(friends.code(), BEN).state();

        assertThat(back.findValues("left")).isEmpty();
        assertThat(friends.ben().awaitState("version: " + back.get("version"))).isEqualTo(back);
    }

    /** Ada's node gets no notifications, so only a fresh load tells it whether Ben is there. */
    @ParameterizedTest
    @CsvSource({
        "ready, '', ready, true",
        "ready, '', ready, false",
        "changeRules, 'rules: {}', agreeRules, true",
        "changeRules, 'rules: {}', agreeRules, false"
    })
    void strangersPlayAgainOnlyIfBothAreOnSomeNode(String asks, String fields, String answers, boolean benStays) {
        TestServer one = nodeWithoutNotifications();
        TestServer two = node(0);
        String code = Strangers.match(two, ADA, BEN, "");
        TestClient ada = one.enter(code, ADA);
        TestClient ben = two.enter(code, BEN).act("leave", "").act(asks, fields);
        eventually(() -> assertThat(Databases.number(database, "SELECT count(*) FROM presence"))
                .isEqualTo(2));
        ada.awaitState("version: " + ben.state().get("version"));
        ada.await("presence", "online: ['X', 'O']");
        if (!benStays) {
            ben.leave();
            eventually(() -> assertThat(
                            Databases.number(database, "SELECT count(*) FROM presence WHERE x_online OR o_online"))
                    .isOne());
        }

        assertHas(ada.act(answers, "").state(), benStays ? "phase: 'playing'" : "phase: 'matchOver', proposal: null");
    }
}
