package noughts.server.protocol;

/** The kinds of entity that a code can identify. */
public enum CodeKind {
    LOBBY,
    ROOM
}
