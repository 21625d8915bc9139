package noughts.server.testing;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noughts.server.TestServer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** An organiser and some players in one room, spread over the nodes. Players are known by their names. */
public final class Group {
    public static final String ORGANISER = "organisers-key-organisers-key";

    public final String code;
    public final TestClient organiser;

    private final List<TestServer> nodes;
    private final Runnable passPause;
    private final Map<String, TestClient> players = new LinkedHashMap<>();

    /** {@code passPause} lets as much time go by as a room leaves between two batches of results. */
    public Group(List<TestServer> nodes, Runnable passPause, String code, String... names) {
        this.nodes = nodes;
        this.passPause = passPause;
        this.code = code;
        organiser = nodes.get(0).enterRoom(code, ORGANISER);
        Stream.of(names).forEach(this::join);
    }

    /** An arena of bots. It advances the time, so that making many such rooms stays within the rate limits. */
    public static Group ofBots(TestServer client, ManualTime time, int bots) {
        var group = new Group(List.of(client), () -> time.advance(250), client.createRoom(""));
        IntStream.range(0, bots).forEach(bot -> group.organiser.send("addBot", "level: 'easy'"));
        group.organiser.sync();
        time.advance(200);
        return group;
    }

    public static String keyOf(String name) {
        return "the-key-that-belongs-to-" + name;
    }

    public TestClient join(String name) {
        TestClient player = nodeOf(name).enterRoom(code, keyOf(name));
        players.put(name, player.send("join", "name: '" + name + "'").sync());
        return player;
    }

    public TestClient player(String name) {
        return players.get(name);
    }

    public String id(String name) {
        return player(name).last("you").get("player").asText();
    }

    public Group start() {
        organise("start", "");
        return this;
    }

    public TestClient organise(String type, String fields) {
        return organiser.send(type, fields).sync();
    }

    /** The room as it is stored. */
    public JsonNode room() {
        return nodes.get(0).api("rooms/" + code);
    }

    public JsonNode matches() {
        return nodes.get(0).api("rooms/" + code + "/matches").get("matches");
    }

    public JsonNode row(String name) {
        return room().get("players")
                .valueStream()
                .filter(row -> row.get("id").asText().equals(id(name)))
                .findAny()
                .orElseThrow();
    }

    /** Waits until the player has been sent to a table. */
    public String tableOf(String name) {
        await(() -> assertThat(player(name).last("you").get("table").isNull()).isFalse());
        return player(name).last("you").get("table").asText();
    }

    /** Takes a player to their table. */
    public TestClient seat(String name) {
        return nodeOf(name).enter(tableOf(name), keyOf(name));
    }

    /** Takes both players of an open table to it, with X as Ada. */
    public Friends seatBoth(JsonNode table) {
        String lobby = table.get("table").asText();
        String x = nameOf(table.get("X"));
        String o = nameOf(table.get("O"));
        await(() -> assertThat(List.of(x, o))
                .allSatisfy(name -> assertHas(player(name).last("you"), "table: '" + lobby + "'")));
        var friends = new Friends(lobby, seat(x), seat(o));
        friends.settle(friends.ben());
        return friends;
    }

    public Friends seatFirstTable() {
        await(() -> assertThat(room().get("tables")).isNotEmpty());
        return seatBoth(room().at("/tables/0"));
    }

    /** Plays the oldest open table so that the first name in the alphabet wins, and waits until that is recorded. */
    public void playNext() {
        Friends friends = seatFirstTable();
        JsonNode seats = friends.ada().state().get("seats");
        boolean xWins =
                seats.at("/X/name").asText().compareTo(seats.at("/O/name").asText()) < 0;
        friends.play(xWins ? Friends.OPENER_WINS : Friends.OPENER_LOSES);
        friends.ada().leave();
        friends.ben().leave();
        awaitResult(friends.code());
    }

    public void playToTheEnd() {
        while (!room().get("phase").asText().equals("finished")) {
            playNext();
        }
    }

    public JsonNode awaitResult(String table) {
        await(() -> assertThat(resultOf(table).isObject()).isTrue());
        return resultOf(table);
    }

    /**
     * Repeats the assertions until they hold. Now and then it advances the time, so that the room records its results.
     */
    public void await(ThrowingCallable assertions) {
        var tries = new AtomicInteger();
        eventually(() -> {
            if (tries.incrementAndGet() % 10 == 2) {
                passPause.run();
            }
            assertions.call();
        });
    }

    /** The standings, as a name and its points for each row. */
    public List<String> points() {
        return room().get("players")
                .valueStream()
                .map(row -> row.get("name").asText() + " " + row.get("points"))
                .toList();
    }

    public void leaveAll() {
        organiser.leave();
        players.values().forEach(TestClient::leave);
    }

    private JsonNode resultOf(String table) {
        return matches()
                .valueStream()
                .filter(match -> match.get("table").asText().equals(table))
                .findAny()
                .orElseThrow()
                .get("result");
    }

    private String nameOf(JsonNode id) {
        return players.keySet().stream()
                .filter(name -> id(name).equals(id.asText()))
                .findAny()
                .orElseThrow();
    }

    private TestServer nodeOf(String name) {
        return nodes.get(name.charAt(0) % nodes.size());
    }
}
