package noughts.server.room;

import java.util.List;
import noughts.engine.Level;
import noughts.server.room.state.Moment;
import noughts.server.room.state.PlayerId;
import org.jspecify.annotations.Nullable;

/** What a socket can ask of a room. */
public sealed interface RoomCommand {
    /** Stands for a hello. It makes a player who was marked absent ready again, and does nothing for anyone else. */
    record Arrive() implements RoomCommand {}

    /**
     * The name is unchecked, since a room with generated names ignores even a bad one. If it is blank, one is
     * generated.
     */
    record Join(String name) implements RoomCommand {}

    record Rename(String name) implements RoomCommand {}

    record Rest(boolean resting) implements RoomCommand {}

    record Leave() implements RoomCommand {}

    record AskPlace(PlayerId player) implements RoomCommand {}

    /** Asks for the live boards to be sent to this socket. It doesn't change the room. */
    record Project() implements RoomCommand {}

    /** What only the organiser may ask. */
    sealed interface ByOrganiser extends RoomCommand {}

    record Configure(SettingChanges changes) implements ByOrganiser {}

    record Start() implements ByOrganiser {}

    record Pause(boolean paused) implements ByOrganiser {}

    /** Puts a position on the big screen, or takes it off. */
    record Show(@Nullable Moment moment) implements ByOrganiser {}

    record Finish(boolean now) implements ByOrganiser {}

    record Reopen() implements ByOrganiser {}

    record AddBot(Level level) implements ByOrganiser {}

    record Remove(PlayerId player) implements ByOrganiser {}

    record Restore(PlayerId player) implements ByOrganiser {}

    record ResetName(PlayerId player) implements ByOrganiser {}

    record Lock(boolean locked) implements ByOrganiser {}

    record GrantPlace(String request, boolean accept) implements ByOrganiser {}

    /** Accepts those of these requests that are still open. */
    record GrantPlaces(List<String> requests) implements ByOrganiser {}
}
