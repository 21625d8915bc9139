package noughts.server.room.state;

/** How an event pairs its players, and when it ends. */
public enum RoomFormat {
    ARENA,
    LEAGUE,
    KNOCKOUT,
    WINNER_STAYS;

    /** The most players who haven't left. */
    public int mostPlayers() {
        return this == LEAGUE ? 16 : 200;
    }
}
