package noughts.server.common;

/**
 * How often a room's event has been paused or resumed. Its tables compare these counts, so that an order from a node
 * with an older copy of the room can't undo a pause.
 */
public record PauseCount(int changes) {
    public static final PauseCount NEVER = new PauseCount(0);

    public boolean isPaused() {
        return changes % 2 == 1;
    }

    public PauseCount with(boolean paused) {
        return paused == isPaused() ? this : new PauseCount(changes + 1);
    }

    /** Whether a table that is at the other count must pause or resume. */
    public boolean overrides(PauseCount other) {
        return changes > other.changes && isPaused() != other.isPaused();
    }
}
