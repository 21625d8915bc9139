package noughts.server.room.state;

/**
 * An arena's countdown, which stops while the room isn't live on any node. A node on which it is live stores a
 * heartbeat every 2 s. A gap of more than 6 s counts as downtime, and moves the deadline later.
 *
 * @param lastHeartbeat the time of the last heartbeat
 */
public record ArenaClock(long deadline, long lastHeartbeat) {
    private static final long HEARTBEAT_MS = 2_000;
    private static final long LONGEST_GAP_MS = 6_000;

    public static ArenaClock start(int minutes, long now) {
        return new ArenaClock(now + minutes * 60_000L, now);
    }

    /**
     * The clock with a heartbeat at this time. A jump of the system clock, in either direction, counts as downtime too.
     */
    public ArenaClock at(long now) {
        return Math.abs(now - lastHeartbeat) > LONGEST_GAP_MS ? resumedAt(now) : new ArenaClock(deadline, now);
    }

    /** The clock with a heartbeat at this time, and with as much time left as at the last one. */
    public ArenaClock resumedAt(long now) {
        return new ArenaClock(now + msLeft(), now);
    }

    /** The time that was left at the last heartbeat. */
    public long msLeft() {
        return Math.max(0, deadline - lastHeartbeat);
    }

    public long nextHeartbeat() {
        return Math.min(lastHeartbeat + HEARTBEAT_MS, deadline);
    }
}
