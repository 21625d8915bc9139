package noughts.server.store.rows;

/** A history entry as it is stored. */
public record EntryRow(HistoryRing<?> ring, long seq, Encoded content) {
    /** Its slot, unless its ring is sparse and has entries already. */
    public int slot() {
        return (int) (seq % ring.size());
    }

    /** Among how many slots the database must look for the newest entry. Only a sparse ring has any. */
    public int slotsToSearch() {
        return ring.sparse() ? ring.size() : 0;
    }
}
