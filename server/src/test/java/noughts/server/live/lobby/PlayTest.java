package noughts.server.live.lobby;

import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.testing.Friends;
import noughts.server.testing.Jsons;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.TestClient;
import org.junit.jupiter.api.Test;

class PlayTest extends OnSqlite {
    @Test
    void aNewLobbyWaitsWithTheDefaults() {
        HttpResponse<String> reply = server.tryCreate("name: 'Ada'");
        JsonNode created = json(reply.body());
        String code = created.get("code").asText();

        assertThat(reply.statusCode()).isEqualTo(201);
        assertThat(code).matches("[0-9A-HJKMNP-TV-Z]{8}");
        assertThat(created.get("url").asText()).isEqualTo("http://127.0.0.1:" + server.port() + "/l/" + code);
        assertThat(server.api("lobbies/" + code)).isEqualTo(created.get("state"));
        assertHas(created.get("state"), """
                type: 'state', phase: 'waiting', host: 'X', round: null, offer: null,
                rules: {opponent: 'friend', bestOf: 3, turnSeconds: 0, variant: 'classic', tiebreak: false, chat: 'all'},
                seats: {X: {name: 'Ada', bot: null, ready: false}, O: null},
                match: {number: 1, round: 0, score: {X: 0, O: 0, draws: 0}, result: null}""");
    }

    @Test
    void helloGreetsButTakesNoSeat() {
        TestClient ben = server.enter(server.create(""), BEN);

        assertThat(ben.types()).containsExactly("you", "state", "presence", "pong");
        assertHas(ben.last("you"), "marks: []");
        assertHas(ben.state(), "phase: 'waiting'");

        ben.send("join", "").await("you", "marks: ['O']");
        assertThat(ben.awaitState("phase: 'playing'").at("/seats/O/name").asText())
                .matches("\\w+ \\w+");
    }

    @Test
    void friendsFinishABestOfThreeAndStartARematch() {
        Friends friends = server.friends("");

        assertHas(friends.play(Friends.OPENER_WINS), """
                phase: 'roundOver', match: {round: 1, score: {X: 1, O: 0, draws: 0}, result: null},
                round: {opener: 'X', board: 'XXXOO....', moves: [0, 3, 1, 4, 2], toMove: null, msLeft: null,
                        result: {winner: 'X', reason: 'line', lines: [[0, 1, 2]]}}""");
        assertHas(friends.nextRound(), "match: {round: 2}, round: {opener: 'O', board: '.........'}");
        assertHas(friends.play(Friends.DRAW), "round: {result: {winner: null, reason: 'full', lines: []}}");
        friends.nextRound();
        assertHas(
                friends.play(Friends.OPENER_LOSES),
                "phase: 'matchOver', match: {score: {X: 1, O: 1, draws: 1}, result: {winner: null, reason: 'score'}}");
        assertHas(friends.nextRound(), """
                phase: 'playing', round: {opener: 'O'}, seats: {X: {ready: false}, O: {name: 'Ben', ready: false}},
                match: {number: 2, round: 1, score: {X: 0, O: 0, draws: 0}, result: null}""");

        JsonNode rounds = server.api("lobbies/" + friends.code() + "/rounds").get("rounds");
        assertThat(rounds.findValuesAsText("board")).containsExactly("XXXOO....", "OXOOXXXOO", "XX.OOO..X");
        assertThat(server.metric("noughts_moves_total")).isEqualTo(20);
    }

    @Test
    void refusalsComeInTheContractsOrderAndChangeNothing() {
        Friends friends = server.friends("");
        JsonNode before = friends.play(4);
        TestClient watcher = server.enter(friends.code(), CAL);

        assertThat(watcher.send("move", "turn: 99, cell: 4").error()).isEqualTo("not_seated");
        TestClient keyless = server.enter(friends.code(), null);
        assertThat(keyless.send("join", "name: '\\u0007'").error()).isEqualTo("bad_request");
        assertThat(watcher.send("join", "name: '\\u0007'").error()).isEqualTo("bad_name");
        assertThat(watcher.send("join", "").error()).isEqualTo("seat_taken");
        assertThat(friends.ada().send("addBot", "level: 'easy'").error()).isEqualTo("seat_taken");
        assertThat(friends.ada().send("move", "turn: 99, cell: 4").error()).isEqualTo("stale_turn");
        assertThat(friends.ada().act("ready", "").error()).isEqualTo("wrong_phase");
        assertThat(friends.ada().move(4).error()).isEqualTo("not_your_turn");
        assertThat(friends.ben().move(4).error()).isEqualTo("cell_taken");
        assertThat(server.api("lobbies/" + friends.code())).isEqualTo(before);
        assertThat(server.metric("noughts_refusals_total{code=\"seat_taken\"}")).isEqualTo(2);
    }

    @Test
    void messagesOutOfPlaceAreBadRequests() {
        TestClient player = server.open(server.create(""));

        assertThat(player.send("ping", "").error()).isEqualTo("bad_request");
        assertThat(player.sendBinary().error()).isEqualTo("bad_request");
        assertThat(player.hello(null).hello(BEN).error()).isEqualTo("bad_request");
        assertThat(player.send("join", "").error()).isEqualTo("bad_request");
        assertHas(player.sync().state(), "phase: 'waiting'");
    }

    @Test
    void theBotOpensAfterItsPauseAndIsAlwaysReady() {
        TestClient ada = server.enter(server.create("opponent: 'bot', level: 'hard', mark: 'O'"), ADA);
        assertHas(ada.state(), "host: 'O', seats: {X: {name: 'Computer', bot: 'hard', ready: true}}");
        assertHas(ada.last("presence"), "online: ['X', 'O']");

        time.advance(449);
        assertHas(ada.send("rename", "name: 'Ada'").sync().state(), "round: {moves: []}");
        time.advance(1);
        assertHas(ada.sync().state(), "round: {toMove: 'O'}");
        assertHas(ada.act("resign", "").act("ready", "").state(), "match: {round: 2}, round: {opener: 'O'}");
    }

    @Test
    void aWaitingHostCanGiveTheSeatToABot() {
        TestClient ada = server.enter(server.create(""), ADA);

        assertThat(ada.move(0).error()).isEqualTo("wrong_phase");
        assertHas(
                ada.send("addBot", "level: 'easy'").sync().state(),
                "phase: 'playing', rules: {opponent: 'bot'}, seats: {O: {bot: 'easy'}}");
    }

    @Test
    void aRandomMarkGoesBothWays() {
        assertThat(Stream.generate(() -> server.api("lobbies/" + server.create("mark: 'random'")))
                        .limit(30)
                        .map(state -> state.get("host").asText()))
                .contains("X", "O");
    }

    @Test
    void oneKeyPlaysBothSeatsOnOneDevice() {
        TestClient ada = server.enter(server.create("opponent: 'local', name: 'Ada', mark: 'O'"), ADA);
        assertHas(ada.last("you"), "marks: ['X', 'O']");

        ada.move(4).send("rename", "name: 'Ben'").sync();
        assertHas(ada.state(), "seats: {X: {name: 'Ada'}, O: {name: 'Ben'}}");
        assertHas(ada.act("resign", "").state(), "round: {result: {winner: 'X', reason: 'resign'}}");
        assertHas(ada.act("ready", "").state(), "phase: 'playing', round: {toMove: 'O'}");
    }

    @Test
    void aRoundCanStartFromAPosition() {
        TestClient ada = server.enter(server.create("opponent: 'local', start: {opener: 'O', moves: [4, 0]}"), ADA);

        assertHas(ada.state(), "round: {opener: 'O', board: 'X...O....', toMove: 'O', given: 2}");
        assertThat(ada.act("offer", "what: 'undo'").error()).isEqualTo("not_allowed");
        assertHas(ada.act("resign", "").act("ready", "").state(), "round: {opener: 'X', moves: [], given: 0}");
    }

    @Test
    void aVanishingMatchShowsWhichMarksGoNext() {
        Friends friends = server.friends("variant: 'vanishing'");

        assertHas(friends.play(0, 3, 1, 4, 8), "round: {variant: 'vanishing', nextToVanish: {X: 0, O: null}}");
        assertHas(friends.play(7, 2), "round: {board: '.XXOO..OX', nextToVanish: {X: 1, O: 3}, result: null}");
    }

    @Test
    void aTiebreakSettlesALevelMatch() {
        Friends friends = server.friends("bestOf: 1, tiebreak: true");

        assertHas(friends.play(Friends.DRAW), "phase: 'roundOver'");
        assertHas(friends.nextRound(), "match: {round: 2}, round: {variant: 'vanishing', opener: 'O'}");
        assertHas(friends.play(Friends.OPENER_WINS), "phase: 'roundOver'");
        friends.nextRound();
        assertHas(
                friends.play(Friends.OPENER_LOSES),
                "match: {round: 3, score: {X: 0, O: 2, draws: 1}, result: {winner: 'O', reason: 'score'}}");
    }

    @Test
    void watchersSeeTheBoardAndEachOther() {
        Friends friends = server.friends("");
        TestClient watcher = server.enter(friends.code(), null);
        server.enter(friends.code(), CAL);

        assertThat(friends.play(4)).isEqualTo(watcher.sync().state());
        assertHas(watcher.last("presence"), "online: ['X', 'O'], watchers: 2");
    }

    @Test
    void aRestartKeepsTheMatchAndABotThatWasDueMovesOnce() {
        String code = server.create("opponent: 'bot'");
        TestClient before = server.enter(code, ADA).move(4);

        restart(1000);
        TestClient after = server.enter(code, ADA);

        assertThat(before.closeStatus()).isEqualTo(1001);
        assertThat(after.state()).isEqualTo(before.state());
        time.advance(450);
        after.sync();
        time.advance(450);
        assertThat(after.sync().state().at("/round/moves")).hasSize(2);
    }

    @Test
    void twentyJoinsAtOnceSeatOnePlayer() {
        String code = server.create("");
        List<TestClient> guests = IntStream.range(0, 20)
                .mapToObj(number -> server.enter(code, BEN + number))
                .toList();

        guests.parallelStream().forEach(guest -> guest.send("join", ""));
        guests.forEach(TestClient::sync);

        assertThat(guests)
                .filteredOn(guest -> Jsons.has(guest.last("you"), "marks: ['O']"))
                .hasSize(1);
        assertThat(guests.stream().flatMap(guest -> guest.all("error").stream()))
                .hasSize(19)
                .allSatisfy(error -> assertHas(error, "code: 'seat_taken'"));
    }

    @Test
    void simultaneousAndRepeatedRematchRequestsStartOneMatch() {
        Friends friends = server.friends("bestOf: 1");
        String ready = "turn: " + friends.play(Friends.OPENER_WINS).get("turn");

        Stream.of(friends.ada(), friends.ben())
                .parallel()
                .forEach(player -> player.send("ready", ready)
                        .send("ready", ready)
                        .send("ready", ready)
                        .sync());

        assertHas(friends.ada().sync().state(), "phase: 'playing', match: {number: 2, round: 1}");
    }

    @Test
    void aRepeatThatChangesNothingIsAnsweredWithTheState() {
        Friends friends = server.friends("");
        friends.play(Friends.OPENER_WINS);
        TestClient ben = friends.ben().act("ready", "");
        JsonNode state = ben.state();

        ben.act("ready", "").send("join", "name: 'Other'").sync();

        assertThat(ben.all("state")).endsWith(state, state, state);
        assertThat(ben.all("error")).isEmpty();
    }
}
