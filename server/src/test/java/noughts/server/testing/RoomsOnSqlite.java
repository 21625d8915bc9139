package noughts.server.testing;

import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;

/** Rooms on one node, with time that the test moves. */
public abstract class RoomsOnSqlite extends OnSqlite {
    public static final long WAIT_MS = 45_000;

    public Group group(String fields, String... names) {
        return reopen(server.createRoom(fields), names);
    }

    /** The organiser and these players open a room's link. */
    public Group reopen(String code, String... names) {
        return new Group(List.of(server), () -> time.advance(250), code, names);
    }

    /**
     * Advances a second at a time, since a room treats a long jump as downtime. It syncs the sockets after each second.
     */
    public void pass(long ms, TestClient... sockets) {
        for (long left = ms; left > 0; left -= 1000) {
            Stream.of(sockets).forEach(TestClient::sync);
            time.advance(Math.min(left, 1000));
        }
        Stream.of(sockets).forEach(TestClient::sync);
    }

    public void awaitNothingLive() {
        eventually(() -> assertThat(Stream.of("noughts_rooms_live", "noughts_lobbies_live", "noughts_timers")
                        .map(server::metric))
                .containsOnly(0.0));
    }
}
