package noughts.server.protocol;

/** What a code can name. */
public enum CodeKind {
    LOBBY,
    ROOM
}
