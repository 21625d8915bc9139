package noughts.server.live.lobby;

/** How long the bot pauses before a move, and how long a player must be gone before a claim. */
public record Pace(long botDelayMs, long claimAfterMs) {}
