package noughts.server.live.allowance;

/** Something that may be spent at a steady rate, and for a while faster. */
public final class TokenBucket {
    private final double unitsAMs;
    /** When all that has been spent would have been, at the steady rate. */
    private double paidUntil = Double.NEGATIVE_INFINITY;

    public TokenBucket(double unitsASecond) {
        unitsAMs = unitsASecond / 1000;
    }

    public synchronized void spend(long units, long now) {
        paidUntil = Math.max(paidUntil, (double) now) + units / unitsAMs;
    }

    /** How long until no more than this many units are ahead of the steady rate. */
    public synchronized long waitMs(long burst, long now) {
        return (long) Math.ceil(Math.max(0, paidUntil - now - burst / unitsAMs));
    }
}
