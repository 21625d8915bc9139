package noughts.server.live.room;

/** Spaces out what every socket is sent, so that a large room costs a phone no more than a small one. */
final class ByteBudget {
    private static final int BYTES_A_MS = 3;

    /** When all that has been sent would have been, at the steady rate. */
    private long paidUntil = Long.MIN_VALUE;

    void spend(int bytes, long now) {
        paidUntil = Math.max(paidUntil, now) + bytes / BYTES_A_MS;
    }

    /** How long until no more than this many bytes are ahead of the steady rate. */
    long waitMs(int burstBytes, long now) {
        return Math.max(0, Math.max(paidUntil, now) - now - burstBytes / BYTES_A_MS);
    }
}
