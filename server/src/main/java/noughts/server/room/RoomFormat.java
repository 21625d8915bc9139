package noughts.server.room;

/** How an event pairs its players, and when it ends. */
public enum RoomFormat {
    ARENA,
    LEAGUE,
    KNOCKOUT,
    WINNER_STAYS;

    /** The most players who haven't left. */
    int mostPlayers() {
        return this == LEAGUE ? 16 : 200;
    }
}
