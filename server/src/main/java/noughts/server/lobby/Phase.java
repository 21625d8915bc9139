package noughts.server.lobby;

public enum Phase {
    WAITING,
    PLAYING,
    ROUND_OVER,
    MATCH_OVER
}
