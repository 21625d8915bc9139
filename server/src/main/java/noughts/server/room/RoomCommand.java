package noughts.server.room;

import noughts.engine.Level;
import noughts.server.room.state.PlayerId;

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

    record Finish(boolean now) implements ByOrganiser {}

    record Reopen() implements ByOrganiser {}

    record AddBot(Level level) implements ByOrganiser {}

    record Remove(PlayerId player) implements ByOrganiser {}

    record Restore(PlayerId player) implements ByOrganiser {}

    record ResetName(PlayerId player) implements ByOrganiser {}

    record Lock(boolean locked) implements ByOrganiser {}

    record GrantPlace(String request, boolean accept) implements ByOrganiser {}
}
