package noughts.server.room.state;

/**
 * What a change to a room needs to know of the world outside it.
 *
 * @param waitMs how long this server waits for someone who is missing
 */
public record RoomContext(long now, long waitMs) {}
