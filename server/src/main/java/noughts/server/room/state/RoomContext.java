package noughts.server.room.state;

/**
 * What a step needs to know of the world outside the room.
 *
 * @param waitMs how long this server waits for someone who is missing
 */
public record RoomContext(long now, long waitMs) {}
