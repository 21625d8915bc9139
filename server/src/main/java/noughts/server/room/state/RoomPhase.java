package noughts.server.room.state;

public enum RoomPhase {
    OPEN,
    RUNNING,
    FINISHED
}
