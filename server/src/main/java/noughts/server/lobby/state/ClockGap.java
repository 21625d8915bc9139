package noughts.server.lobby.state;

/** An interruption of a timed turn, which doesn't count against the player to move. */
public sealed interface ClockGap {
    /** Nobody had the lobby open for a moment, as during a reload. The turn goes on from where it was. */
    record Brief(long msLeft) implements ClockGap {}

    /** Nobody had the lobby open for longer. The turn starts again. */
    record Lengthy() implements ClockGap {}

    /** The server or its store was down. The turn starts again once the mover's page has had time to reconnect. */
    record Downtime() implements ClockGap {}
}
