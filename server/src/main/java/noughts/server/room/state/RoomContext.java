package noughts.server.room.state;

import noughts.server.common.Presence;

/**
 * What a change to a room needs to know of the world outside it.
 *
 * @param waitMs how long this server waits for someone who is missing
 * @param presence who has a socket on the room, on any node
 */
public record RoomContext(long now, long waitMs, Presence presence) {
    /** Whether this player may be paired. */
    public boolean isAvailable(Player player) {
        return player.isReady() && player.isOnline(presence);
    }
}
