package noughts.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import noughts.engine.Format;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.RoomFormat;
import noughts.server.room.state.Settings.TableRules;
import noughts.server.store.format.RoomCodec;
import noughts.server.store.rows.Row.Encoded;
import org.junit.jupiter.api.Test;

/** Rooms as format 4 first stored them, one of each format. Never regenerate format-4.jsonl. */
class StoredRoomTest {
    private static final RoomCodec CODEC = new RoomCodec();
    private static final Code CODE = new Code("R00MR00M");

    @Test
    void eachRowIsReadWholeAndItsTablesAreFoundAgain() throws IOException {
        assertThat(rows()).hasSize(4).allSatisfy(row -> {
            Room room = CODEC.read(CODE, row);

            Encoded rewritten = CODEC.write(room);
            assertThat(CODEC.read(CODE, rewritten)).isEqualTo(room);
            var expected = (ObjectNode) json(row.data().replaceFirst(",\"entered\":\\d+", ""));
            JsonNode settings = expected.remove("settings");
            assertThat(((ObjectNode) json(rewritten.data())).<JsonNode>without("settings"))
                    .isEqualTo(expected);
            assertSameSettings(room.settings(), settings);
            assertThat(room.event().tables())
                    .isNotEmpty()
                    .allMatch(table -> table.code().equals(room.tableCode(table.number())));
        });
    }

    @Test
    void anEventThatFinishedBeforeFinishingTimesWereStoredGetsThatOfItsLastResult() {
        RoomDriver driver = RoomDriver.started("league", 2).pass(7000).win(1);
        var row = (ObjectNode) json(CODEC.write(driver.room).data());
        assertThat(row.withObjectProperty("event").remove("finishedAt")).isNotNull();

        assertThat(CODEC.read(CODE, new Encoded(5, row.toString()))).isEqualTo(driver.room);
    }

    @Test
    void aRowInANewerFormatIsRefused() throws IOException {
        var newer = new Encoded(CODEC.write(CODEC.read(CODE, rows().get(0))).format() + 1, "{}");

        assertThatThrownBy(() -> CODEC.read(CODE, newer)).hasMessageContaining("needs a newer Noughts");
    }

    private static void assertSameSettings(Settings read, JsonNode stored) {
        var match = new Format(
                stored.get("bestOf").asInt(),
                Variant.valueOf(stored.get("game").asText()),
                stored.get("tiebreak").asBoolean() ? 1 : 0);
        assertThat(read)
                .isEqualTo(new Settings(
                        RoomFormat.valueOf(stored.get("format").asText()),
                        stored.path("title").textValue(),
                        stored.get("minutes").asInt(),
                        Settings.Names.valueOf(stored.get("names").asText()),
                        new TableRules(
                                match,
                                stored.get("turnSeconds").asInt(),
                                TableRules.Chat.valueOf(stored.get("chat").asText()))));
    }

    private static List<Encoded> rows() throws IOException {
        try (InputStream in = StoredRoomTest.class.getResourceAsStream("/format-4.jsonl")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> new Encoded(4, line))
                    .toList();
        }
    }
}
