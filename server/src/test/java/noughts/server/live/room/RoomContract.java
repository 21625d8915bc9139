package noughts.server.live.room;

import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noughts.server.TestServer;
import noughts.server.testing.Friends;
import noughts.server.testing.Group;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

/** What a room does wherever it is stored, and however its players are spread over nodes. */
interface RoomContract {
    Group group(String fields, String... names);

    /** The node that the organiser is on. */
    TestServer firstNode();

    /** Another node, if there is one. */
    TestServer lastNode();

    /** Waits until no node has a room, a lobby or a timer. */
    void awaitNothingLive();

    @Test
    default void aLeaguePlaysEveryPairOnce() {
        Group group = group("format: 'league'", "Ada", "Ben", "Cal", "Dot").start();

        group.playToTheEnd();

        assertThat(group.points()).containsExactly("Ada 6", "Ben 4", "Cal 2", "Dot 0");
        assertThat(group.matches().valueStream().map(match -> Set.of(match.get("X"), match.get("O"))))
                .hasSize(6)
                .doesNotHaveDuplicates();
        group.player("Dot").await("room", "phase: 'finished', tables: [], winners: ['" + group.id("Ada") + "']");
        assertHas(group.player("Dot").last("you"), "table: null, standing: {rank: 4, lost: 3}");
    }

    @Test
    default void aKnockoutOfFiveEndsWithOneWinnerAndCanBePlayedAgain() {
        Group group =
                group("format: 'knockout'", "Eve", "Dot", "Cal", "Ben", "Ada").start();

        group.playToTheEnd();

        assertHas(group.room(), "winners: ['" + group.id("Ada") + "']");
        assertThat(group.matches()).hasSize(4);
        assertHas(group.row("Ben"), "status: 'out', lost: 1");

        group.organise("reopen", "");
        assertThat(group.matches()).isEmpty();
        group.start().playNext();
        assertHas(group.room(), "event: 2, phase: 'running'");
    }

    @Test
    default void theWinnerStaysOnUntilTheOrganiserFinishes() {
        Group group = group("format: 'winnerStays'", "Ada", "Ben", "Cal").start();

        group.playNext();
        group.playNext();
        assertHas(group.organise("finish", "").last("room"), "phase: 'running', ending: true");
        group.playToTheEnd();

        assertThat(group.points()).containsExactly("Ada 6", "Ben 0", "Cal 0");
    }

    @Test
    default void anArenaPairsALateJoinerAndFinishingAtOnceCancelsItsTables() {
        Group group = group("", "Ada", "Ben", "Cal").start();
        group.playNext();
        group.join("Dot");
        TestClient dot = group.seat("Dot");

        group.organise("finish", "now: true");

        dot.awaitState("""
                phase: 'matchOver', round: {result: {winner: null, reason: 'abandoned'}},
                match: {round: 1, score: {draws: 0}, result: {winner: null, reason: 'abandoned'}}""");
        group.await(() -> assertHas(group.room(), "phase: 'finished'"));
        assertThat(group.matches().findValuesAsText("reason")).containsExactly("score", "cancelled", "cancelled");
        assertThat(group.points()).containsExactly("Ada 2", "Ben 0", "Cal 0", "Dot 0");
    }

    @Test
    default void aRemovedPlayerLosesTheirTableAndTheirNameGoesFromEveryTable() {
        Group group = group("", "Ada", "Ben").start();
        String earlierEvent = group.tableOf("Ada");
        group.organise("finish", "now: true");
        group.awaitResult(earlierEvent);
        group.organise("reopen", "");
        group.start().playNext();
        Friends table = group.seatFirstTable();

        group.organise("remove", "player: '" + group.id("Ada") + "'");

        assertHas(group.awaitResult(table.code()), "winner: '" + group.id("Ben") + "', reason: 'abandoned'");
        List<String> tables = new ArrayList<>(group.matches().findValuesAsText("table"));
        tables.add(earlierEvent);
        group.await(() -> assertThat(tables)
                .hasSize(3)
                .allSatisfy(code -> assertThat(lastNode().api("lobbies/" + code).findValuesAsText("name"))
                        .containsExactlyInAnyOrder("Ben", "Removed")));
        eventually(() -> assertThat(table.ben().state().toString()).doesNotContain("\"Ada\""));
        assertHas(group.row("Ada"), "name: 'Removed', status: 'left', rank: 2");
        assertThat(group.player("Ada").send("join", "").error()).isEqualTo("not_allowed");
    }

    @Test
    default void aRemovedPlayersChatGoesFromEveryTableAndStaysGoneWhenTheyAreRestored() {
        Group group = group("rules: {chat: 'all'}", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        TestClient ada = group.seat("Ada")
                .send("chat", "text: 'rude'")
                .send("react", "id: 'laugh'")
                .sync();
        group.seat("Ben").send("chat", "text: 'stop it'").sync();
        table.play(Friends.OPENER_WINS);
        group.awaitResult(table.code());

        group.organise("remove", "player: '" + group.id("Ada") + "'");

        eventually(() -> assertThat(ada.state().findValuesAsText("name")).contains("Removed"));
        assertThat(ada.send("chat", "text: 'more'").error()).isEqualTo("not_allowed");
        assertThat(lastNode().enter(table.code(), null).all("chat"))
                .extracting(message -> message.get("seq").asInt())
                .containsExactly(3);

        group.organise("restore", "player: '" + group.id("Ada") + "'");

        String name = group.row("Ada").get("name").asText();
        group.await(() -> assertThat(ada.state().findValuesAsText("name")).containsExactlyInAnyOrder(name, "Ben"));
        assertThat(lastNode().enter(table.code(), null).all("chat")).hasSize(1);
    }

    @Test
    default void aNameIsResetAtTheTablesOfAnEarlierEventAfterItsPlayerHasLeft() {
        Group group = group("format: 'knockout'", "Ada", "Ben").start();
        String ada = group.id("Ada");
        String table = group.tableOf("Ada");
        group.playToTheEnd();
        group.player("Ada").send("leave", "").sync();
        group.organise("reopen", "");

        group.organise("resetName", "player: '" + ada + "'");

        group.await(() -> assertThat(lastNode().api("lobbies/" + table).findValuesAsText("name"))
                .contains("Ben")
                .doesNotContain("Ada", "Removed"));
    }

    @Test
    default void switchingOffTypedTextReachesOpenAndFinishedTables() {
        Group group = group("rules: {chat: 'all'}", "Ada", "Ben").start();
        group.playNext();
        Friends open = group.seatFirstTable();

        group.organise("configure", "names: 'generated'");

        List<String> names = group.room().findValuesAsText("name");
        assertThat(names).doesNotContain("Ada", "Ben");
        group.await(() -> assertThat(group.matches().findValuesAsText("table"))
                .hasSize(2)
                .allSatisfy(code -> {
                    JsonNode table = lastNode().api("lobbies/" + code);
                    assertThat(table.findValuesAsText("name")).containsExactlyInAnyOrderElementsOf(names);
                    assertHas(table, "rules: {chat: 'reactions'}");
                }));
        open.ada().awaitState("rules: {chat: 'reactions'}");
        assertThat(open.ada().send("chat", "text: 'hi'").error()).isEqualTo("not_allowed");
    }

    @Test
    default void switchingOffTypedNamesReachesTablesEvenIfTheOrganiserIsTheLastToLeave() {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        group.playToTheEnd();
        String table = group.matches().findValuesAsText("table").get(0);

        group.organise("configure", "names: 'generated'");
        group.leaveAll();

        group.await(() -> assertThat(lastNode().api("lobbies/" + table).findValuesAsText("name"))
                .doesNotContain("Ada", "Ben"));
    }

    @Test
    default void everyOpponentOfALeaguesLeaverWinsAndTheSpreadsheetHasTheSameRows() {
        Group group = group("format: 'league'", "Dot", "Ada", "Ben", "Eve");
        group.player("Eve").send("leave", "").sync();
        String forfeited = group.start().tableOf("Dot");
        group.player("Dot").send("leave", "").sync();
        group.awaitResult(forfeited);

        group.playNext();

        group.await(() -> assertHas(group.room(), "phase: 'finished'"));
        assertThat(group.points()).containsExactly("Ada 4", "Ben 2", "Dot 0");
        assertThat(lastNode()
                        .get("/api/v1/rooms/" + group.code + "/standings.csv")
                        .body()
                        .lines()
                        .skip(1))
                .containsExactly("1,Ada,4,2,0,0,winner", "2,Ben,2,1,0,1,finished", "3,Dot,0,0,0,2,left");
    }

    @Test
    default void aPlaceThatIsGivenBackComesWithItsSeat() {
        Group group = group("", "Ada", "Ben").start();
        String table = group.tableOf("Ada");
        TestClient newPhone = lastNode().enterRoom(group.code, CAL);

        newPhone.send("askPlace", "player: '" + group.id("Ada") + "'").sync();
        JsonNode request = newPhone.last("you").get("asking");
        group.organiser.await("you", "requests: [" + request + "]");
        group.organise("grantPlace", "accept: true, request: " + request.get("request"));

        newPhone.await("you", "player: '" + group.id("Ada") + "', asking: null, table: '" + table + "'");
        assertThat(lastNode().enter(table, CAL).last("you").get("marks")).hasSize(1);
    }

    @Test
    default void aProjectorSeesEveryBoardToItsLastMoveAndIsNoWatcher() {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        table.play(0);
        TestClient projector = lastNode().enterRoom(group.code, null).send("project", "");
        group.await(() ->
                assertHas(projector.last("boards").at("/boards/0"), "board: 'X........', lastMove: 0, toMove: 'O'"));

        table.play(3, 1, 4, 2);

        group.await(() -> assertHas(projector.last("boards").at("/boards/0"), """
                table: '%s', board: 'XXXOO....', over: true, score: {X: 1}, result: {lines: [[0, 1, 2]]}""".formatted(table.code())));
        assertThat(table.ada().sync().all("presence")).allSatisfy(presence -> assertHas(presence, "watchers: 0"));
        assertThat(group.organiser.types()).doesNotContain("boards");
    }

    @Test
    default void tablesHoldTheirRoomLiveUntilTheLastSocketCloses() {
        Group group = group("", "Ada", "Ben", "Cal", "Dot").start();
        Friends table = group.seatFirstTable();
        group.leaveAll();

        table.play(Friends.OPENER_WINS);
        assertHas(group.awaitResult(table.code()), "reason: 'score'");
        table.ada().leave();
        table.ben().leave();

        awaitNothingLive();
    }

    @Test
    default void deletingARoomDeletesItsTablesAndClosesEverySocket() {
        Group group = group("", "Ada", "Ben").start();
        group.playNext();
        Friends table = group.seatFirstTable();
        List<String> tables = group.matches().findValuesAsText("table");
        assertThat(lastNode().deleteRoom(group.code, Group.keyOf("Ada")).statusCode())
                .isEqualTo(403);

        assertThat(lastNode().deleteRoom(group.code, Group.ORGANISER).statusCode())
                .isEqualTo(204);

        assertThat(List.of(group.organiser, group.player("Ben"), table.ada(), table.ben()))
                .allSatisfy(socket -> {
                    assertThat(socket.error()).isEqualTo("lobby_not_found");
                    assertThat(socket.closeStatus()).isEqualTo(1008);
                });
        awaitNothingLive();
        tables.add(group.code);
        eventually(() -> assertThat(tables)
                .hasSize(3)
                .allSatisfy(code -> assertThat(
                                firstNode().get("/api/v1/codes/" + code).statusCode())
                        .isEqualTo(404)));
    }

    @Test
    default void onlyThoseWhoAreOnlineArePairedAndALatecomerIsPairedOnComing() {
        Group group = group("", "Ada", "Ben", "Cal", "Dot");
        group.player("Cal").leave();
        group.await(() -> assertThat(group.organiser.last("room").findValuesAsText("online"))
                .containsExactly("true", "true", "false", "true"));

        assertThat(group.start().room().get("tables")).hasSize(1);
        assertHas(group.row("Cal"), "online: false");
        group.join("Cal");

        assertThat(group.tableOf("Cal")).isEqualTo(group.tableOf("Dot"));
        group.await(() -> assertHas(group.row("Cal"), "online: true"));
    }

    @Test
    default void aPauseReachesTheTablesAndEndsWhenTheOrganiserResumes() {
        Group group = group("", "Ada", "Ben").start();
        Friends table = group.seatFirstTable();
        assertThat(group.player("Ada").send("pause", "paused: true").error()).isEqualTo("not_allowed");

        group.organise("pause", "paused: true");

        group.player("Ben").await("room", "paused: true");
        long msLeft = table.ada().awaitState("paused: true").at("/round/msLeft").asLong();
        assertThat(table.ada().move(4).error()).isEqualTo("wrong_phase");
        assertHas(lastNode().api("lobbies/" + table.code()), "round: {msLeft: " + msLeft + "}");
        group.organise("pause", "paused: false");
        eventually(() -> assertThat(List.of(table.ada(), table.ben()))
                .allSatisfy(seat -> assertHas(seat.state(), "paused: false")));
        assertHas(table.play(4), "round: {moves: [4]}");
    }

    @Test
    default void anEventIsKeptWithItsMatchesAndAReportForTheOrganiserAlone() {
        Group group = group("format: 'league'", "Ada", "Ben").start();
        group.playToTheEnd();
        group.organise("reopen", "");
        group.start().playToTheEnd();
        String path = "/api/v1/rooms/" + group.code;

        JsonNode events = lastNode().api("rooms/" + group.code + "/events").get("events");
        assertThat(events)
                .hasSize(2)
                .allSatisfy(event -> assertHas(event, "format: 'league', winners: ['" + group.id("Ada") + "']"));
        assertThat(lastNode().api("rooms/" + group.code + "/matches?event=1").get("matches"))
                .hasSize(1)
                .isNotEqualTo(group.matches());
        assertThat(lastNode().get(path + "/standings.csv?event=1").body()).contains("1,Ada,2,1,0,0,winner");
        assertThat(lastNode()
                        .get(path + "/report", "Authorization", "Bearer " + Group.keyOf("Ada"))
                        .statusCode())
                .isEqualTo(403);
        JsonNode report = json(lastNode()
                .get(path + "/report", "Authorization", "Bearer " + Group.ORGANISER)
                .body());
        assertHas(report.at("/players/0"), "id: '" + group.id("Ada") + "', winsTaken: 1");
        assertHas(report.at("/earlier/0"), "id: '" + group.id("Ada") + "', winsTaken: 1");
    }

    @Test
    default void aMomentIsShownToEverybodyUntilTheNextEventStarts() {
        Group group = group("", "Ada", "Ben");
        String moment = "moment: {variant: 'classic', opener: 'X', moves: [0, 3, 1, 4], revealed: false}";
        assertThat(group.organise("show", moment.replace("4]", "0]")).error()).isEqualTo("bad_request");

        group.organise("show", moment);

        lastNode().enterRoom(group.code, null).await("room", moment);
        assertThat(group.start().room().has("moment")).isFalse();
    }
}
