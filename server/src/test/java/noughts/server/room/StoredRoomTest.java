package noughts.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import noughts.server.common.Code;
import noughts.server.store.Encoded;
import noughts.server.store.format.RoomCodec;
import org.junit.jupiter.api.Test;

/** Rooms as format 4 first stored them, one of each format. Never regenerate format-4.jsonl. */
class StoredRoomTest {
    private static final RoomCodec CODEC = new RoomCodec();
    private static final Code CODE = new Code("R00MR00M");

    @Test
    void eachRowIsReadWholeAndItsTablesAreFoundAgain() throws IOException {
        assertThat(rows()).hasSize(4).allSatisfy(row -> {
            Room room = CODEC.read(CODE, row);

            assertThat(CODEC.write(room).data()).isEqualTo(row.data().replaceFirst(",\"entered\":\\d+", ""));
            assertThat(room.event().tables())
                    .isNotEmpty()
                    .allMatch(table -> table.table().equals(room.tableCode(table.number())));
        });
    }

    @Test
    void aRowInAnotherFormatIsNoRoom() throws IOException {
        Encoded row = rows().get(0);
        var newer = new Encoded(5, row.data());

        assertThat(List.of(row, newer, new Encoded(1, row.data())))
                .filteredOn(RoomCodec::isRoom)
                .containsExactly(row);
        assertThatThrownBy(() -> CODEC.read(CODE, newer)).hasMessageContaining("needs a newer Noughts");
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
