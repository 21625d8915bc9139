package noughts.server.room;

import noughts.engine.Level;
import noughts.server.room.state.PlayerId;

/** What a socket can ask of a room. */
public sealed interface RoomCommand {
    /** A hello. It brings back a player who was rested for being missing, and does nothing for anyone else. */
    record Arrive() implements RoomCommand {}

    /** The name is as typed, since a room with generated names ignores even a bad one. A blank one is generated. */
    record Join(String name) implements RoomCommand {}

    record Rename(String name) implements RoomCommand {}

    record Rest(boolean resting) implements RoomCommand {}

    record Leave() implements RoomCommand {}

    record AskPlace(PlayerId player) implements RoomCommand {}

    /** Asks for the live boards. That is a matter for the socket, and leaves the room as it is. */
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
