package noughts.server.room.state;

/**
 * An arena's time, which stands still while no node is looking after the room. A node that is stores a beat, so a
 * longer silence is downtime and moves the deadline.
 *
 * @param seenAt the last beat
 */
public record ArenaClock(long deadline, long seenAt) {
    private static final long BEAT_MS = 2_000;
    private static final long LONGEST_SILENCE_MS = 6_000;

    public static ArenaClock start(int minutes, long now) {
        return new ArenaClock(now + minutes * 60_000L, now);
    }

    /** With a beat now. A leap of the wall clock, either way, counts as a silence too. */
    public ArenaClock at(long now) {
        return Math.abs(now - seenAt) > LONGEST_SILENCE_MS ? resumedAt(now) : new ArenaClock(deadline, now);
    }

    /** With a beat now, and nothing used since the last. */
    public ArenaClock resumedAt(long now) {
        return new ArenaClock(now + msLeft(), now);
    }

    /** What was left at the last beat. */
    public long msLeft() {
        return Math.max(0, deadline - seenAt);
    }

    public long nextBeat() {
        return Math.min(seenAt + BEAT_MS, deadline);
    }
}
