package noughts.server.room;

public enum RoomPhase {
    OPEN,
    RUNNING,
    FINISHED
}
