package noughts.server.lobby.state;

public enum Phase {
    WAITING,
    PLAYING,
    ROUND_OVER,
    MATCH_OVER
}
