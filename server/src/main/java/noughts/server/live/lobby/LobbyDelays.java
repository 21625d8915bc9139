package noughts.server.live.lobby;

/** How long the bot pauses before a move, and how long a player must be gone before a claim. */
public record LobbyDelays(long botDelayMs, long claimAfterMs) {
    private static final long LONGEST_FOR_A_STRANGER_MS = 10_000;

    /** How long an arranged match waits for its players, who need a second to arrive however short the claim. */
    public long waitMs() {
        return Math.max(1000, claimAfterMs);
    }

    /** Shorter, since somebody else may be seeking meanwhile. */
    long strangerWaitMs() {
        return Math.min(waitMs(), LONGEST_FOR_A_STRANGER_MS);
    }
}
