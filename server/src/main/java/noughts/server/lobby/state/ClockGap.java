package noughts.server.lobby.state;

/** A stretch of a timed turn that the mover must not pay for. */
public sealed interface ClockGap {
    /** Nobody had the lobby open for a moment, as during a reload. The turn goes on from where it was. */
    record Brief(long msLeft) implements ClockGap {}

    /** Nobody had the lobby open for longer. The turn starts again. */
    record Lengthy() implements ClockGap {}

    /** The server or its store was down. The turn starts again, once the mover's page has had time to find that out. */
    record Downtime() implements ClockGap {}
}
