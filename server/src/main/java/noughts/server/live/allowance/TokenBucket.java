package noughts.server.live.allowance;

/** A rate limit that allows bursts. */
public final class TokenBucket {
    private final double unitsAMs;
    /** The time by which the steady rate will have covered all that has been spent. */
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
