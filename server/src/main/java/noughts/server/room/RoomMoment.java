package noughts.server.room;

/**
 * What a step needs to know of the world outside the room.
 *
 * @param waitMs how long this server waits for someone who is missing
 */
public record RoomMoment(long now, long waitMs) {}
