package noughts.server.store.format;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.lobby.Arrangement;
import noughts.server.lobby.Lobby;
import noughts.server.store.Encoded;
import org.jspecify.annotations.Nullable;

/**
 * Stored format 3, for an arranged lobby: a lobby as in format 2, and its arrangement. A round that was called off is
 * {@code ABANDONED} with no winner. Its names are as fixed as those of the formats before it.
 */
final class LobbyRowsV3 {
    static final int NUMBER = 3;

    private static final RowJson JSON = new RowJson(NUMBER);

    private LobbyRowsV3() {}

    static Encoded write(Lobby lobby, Arrangement arrangement) {
        Code room = arrangement.room();
        return JSON.encode(new ArrangedData(
                LobbyRowsV2.LobbyData.of(lobby),
                room == null ? null : room.value(),
                arrangement.come(),
                arrangement.missing()));
    }

    static Lobby lobby(Code code, Encoded content) {
        ArrangedData data = JSON.decode(content, ArrangedData.class);
        String room = data.room();
        return data.lobby()
                .lobby(code, new Arrangement(room == null ? null : new Code(room), data.come(), data.missing()));
    }

    record ArrangedData(
            LobbyRowsV2.LobbyData lobby, @Nullable String room, Set<Mark> come, Set<Mark> missing) {}
}
