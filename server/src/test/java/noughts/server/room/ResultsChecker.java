package noughts.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.MatchPage;
import noughts.server.room.results.Standings;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.MatchResult;
import noughts.server.room.state.Pairing;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RoomCounters;
import noughts.server.room.state.ScoreCard;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.TableOutcome;
import noughts.server.store.format.RoomCodec;
import noughts.server.testing.StrictSchemas;

/** Works out one event's results independently from the tables' outcomes, and checks the room against them. */
final class ResultsChecker {
    private static final RoomCodec CODEC = new RoomCodec();
    private static final Schema ROOM = schema("Room");
    private static final Schema YOU = schema("RoomYouMessage");
    private static final Schema MATCHES = schema("RoomMatches");

    private final RoomDriver driver;
    private final RoomFormat format;
    private final Map<Code, Pairing> tables = new LinkedHashMap<>();
    private final Map<Code, TableOutcome> outcomes = new HashMap<>();
    private final Map<PlayerId, Integer> openings = new HashMap<>();
    private final Set<Set<PlayerId>> met = new HashSet<>();
    private Room checked;

    ResultsChecker(RoomDriver driver) {
        this.driver = driver;
        format = driver.room.settings().format();
        checked = driver.room;
    }

    void ended(TableOutcome outcome) {
        outcomes.put(outcome.table(), outcome);
    }

    void codeReplaced(Pairing old) {
        List<Pairing> open = driver.room.event().tables();
        Pairing now = open.get(open.size() - 1);
        assertThat(List.of(now.x(), now.o())).containsExactly(old.x(), old.o());
        tables.remove(old.code());
        assertThat(tables.put(now.code(), now)).isNull();
    }

    void check() {
        Room room = driver.room;
        if (room.equals(checked)) {
            return;
        }
        assertThat(room.follows(checked)).isTrue();
        assertThat(checked.follows(room)).isEqualTo(room.version() == checked.version());
        assertThat(CODEC.read(room.code(), CODEC.write(room))).isEqualTo(room);
        if (room.version() != checked.version()) {
            checkTables(room);
        }
        // Validating is by far the slowest check, so a large room's messages are sampled.
        if (room.version() != checked.version()
                && room.version() % (1 + room.roster().joined() / 10) == 0) {
            checkMessages(room);
        }
        checked = room;
    }

    void checkEnd(boolean byItself) {
        Room room = driver.room;
        assertThat(outcomes.keySet()).isEqualTo(tables.keySet());
        RoomCounters counters = room.event().counters();
        assertThat(driver.history).hasSize((int) counters.entries());
        List<ResultsEntry> stored = driver.history.stream()
                .map(entry -> RoomCodec.RESULTS
                        .reader()
                        .read(entry.seq(), CODEC.writeEntry(entry).content()))
                .filter(entry -> entry.seq() > counters.entriesBefore())
                .toList();
        JsonNode matches = valid(
                        MATCHES,
                        ToRoomClient.matches(
                                MatchPage.empty(room, EventSummary.of(room), 0).plus(stored)))
                .get("matches");
        assertThat(matches.findValuesAsText("table"))
                .isEqualTo(tables.keySet().stream().map(Code::value).toList());
        checkStandings(matches);
        List<Player> present = room.roster().players().stream()
                .filter(player -> !player.isGone())
                .toList();
        if (byItself && format == RoomFormat.LEAGUE) {
            for (Player player : present) {
                assertThat(driver.room.roster().players())
                        .filteredOn(other -> !other.isGone() || other.card().last() != null)
                        .allMatch(other -> other.equals(player) || met.contains(Set.of(player.id(), other.id())));
            }
        }
        if (byItself && format == RoomFormat.KNOCKOUT) {
            assertThat(driver.winners())
                    .hasSizeLessThan(2)
                    .allMatch(winner ->
                            driver.row(winner).player().card().performance().lost() == 0);
        }
    }

    private void checkTables(Room room) {
        List<Pairing> open = room.event().tables();
        assertThat(open.stream()
                        .flatMap(table -> Stream.of(table.x(), table.o()))
                        .toList())
                .as("seated")
                .doesNotHaveDuplicates();
        assertThat(open.stream()
                        .map(room::wantedTable)
                        .filter(wanted -> wanted.x().isBot() && wanted.o().isBot()))
                .hasSizeLessThanOrEqualTo(8);
        assertThat(open).hasSizeLessThanOrEqualTo(format == RoomFormat.WINNER_STAYS ? 1 : 100);
        open.stream()
                .filter(table -> tables.putIfAbsent(table.code(), table) == null)
                .forEach(table -> checkNew(room.wantedTable(table)));
    }

    private void checkNew(WantedTable wanted) {
        Pairing table = wanted.pairing();
        boolean againstLeaver = !wanted.forfeits().isEmpty();
        if (againstLeaver) {
            assertThat(format).isEqualTo(RoomFormat.LEAGUE);
            assertThat(table.absent()).hasSize(1).isEqualTo(wanted.forfeits());
        } else {
            assertThat(checked.event().stage()).isIn(Event.Stage.OPEN, Event.Stage.PAIRING);
        }
        boolean first = met.add(Set.of(table.x(), table.o()));
        assertThat(first || format == RoomFormat.ARENA || format == RoomFormat.WINNER_STAYS)
                .as("a first meeting")
                .isTrue();
        for (Mark mark : Mark.values()) {
            Player player = wanted.player(mark);
            if (format == RoomFormat.KNOCKOUT) {
                assertThat(player.card().performance().lost()).isZero();
            } else if (!againstLeaver) {
                assertThat(player.isReady()).isEqualTo(!table.absent().contains(mark));
            }
        }
        int x = openings.merge(table.x(), 1, Integer::sum) - 1;
        int o = openings.merge(table.o(), -1, Integer::sum) + 1;
        assertThat(format == RoomFormat.LEAGUE || x <= o)
                .as("X has opened less")
                .isTrue();
    }

    private void checkMessages(Room room) {
        Standings standings = driver.standings();
        JsonNode players = valid(ROOM, ToRoomClient.room(standings, driver.presence(), room.msLeft(driver.now), 30))
                .get("players");
        List<Integer> ranks =
                players.findValues("rank").stream().map(JsonNode::asInt).toList();
        assertThat(ranks).isSorted().allMatch(rank -> ranks.indexOf(rank) == rank - 1);
        assertThat(players.findValuesAsText("name").stream()
                        .filter(name -> !name.equals("Removed"))
                        .toList())
                .doesNotHaveDuplicates();
        for (int key : List.of(
                RoomDriver.ORGANISER, (int) room.version() % (room.roster().joined() + 1))) {
            valid(YOU, ToRoomClient.you(standings.statusOf(RoomDriver.key(key)), "build"));
        }
    }

    private void checkStandings(JsonNode matches) {
        var lettersByPlayer = new HashMap<PlayerId, StringBuilder>();
        for (JsonNode match : matches) {
            Pairing table = tables.get(new Code(match.get("table").asText()));
            TableOutcome outcome = outcomes.get(table.code());
            Mark winner = outcome.winner();
            boolean tied = winner == null && outcome.reason() == MatchResult.Reason.SCORE;
            String named = match.at("/result/winner").textValue();
            if (tied && format == RoomFormat.KNOCKOUT) {
                assertThat(match.at("/result/reason").asText()).isEqualTo("lot");
                winner = table.x().toString().equals(named) ? Mark.X : Mark.O;
            }
            assertThat(named)
                    .isEqualTo(winner == null ? null : table.player(winner).toString());
            for (Mark mark : Mark.values()) {
                String letter = mark == winner ? "w" : tied && winner == null ? "d" : "l";
                lettersByPlayer
                        .computeIfAbsent(table.player(mark), player -> new StringBuilder())
                        .append(outcome.reason() == MatchResult.Reason.CANCELLED ? "" : letter);
            }
        }
        for (Player player : driver.room.roster().players()) {
            String letters = lettersByPlayer
                    .getOrDefault(player.id(), new StringBuilder())
                    .toString();
            ScoreCard card = player.card();
            assertThat(List.of(
                            card.won(),
                            card.performance().drawn(),
                            card.performance().lost()))
                    .as("player %s", player.id())
                    .containsExactly(count('w', letters), count('d', letters), count('l', letters));
        }
    }

    private static int count(char letter, String letters) {
        return (int) letters.chars().filter(each -> each == letter).count();
    }

    private static JsonNode valid(Schema schema, byte[] message) {
        JsonNode parsed = json(new String(message, UTF_8));
        assertThat(StrictSchemas.faults(schema, parsed)).isEmpty();
        return parsed;
    }

    private static Schema schema(String name) {
        return StrictSchemas.named(name, "room.json", "words.json", "state.json", "server.json");
    }
}
