package noughts.server.store;

/** A history entry as it is stored. */
public record EntryRow(Ring<?> ring, long seq, Encoded content) {
    public int slot() {
        return (int) (seq % ring.size());
    }
}
