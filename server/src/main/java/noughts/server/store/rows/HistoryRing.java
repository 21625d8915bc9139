package noughts.server.store.rows;

import noughts.server.store.rows.Row.Encoded;

/**
 * One kind of history, with a fixed number of slots. When they are full, a new entry replaces an old one.
 *
 * @param kind its name in the database
 * @param sparse whether its entries' numbers have gaps, so that a new one takes the slot after the newest one's
 */
public record HistoryRing<E>(String kind, int size, boolean sparse, Reader<E> reader) {
    public interface Reader<E> {
        E read(long seq, Encoded content);
    }

    /** A ring in which an entry's number gives its slot. */
    public HistoryRing(String kind, int size, Reader<E> reader) {
        this(kind, size, false, reader);
    }

    /** A ring that keeps its last entries, however far apart their numbers are. */
    public static <E> HistoryRing<E> sparse(String kind, int size, Reader<E> reader) {
        return new HistoryRing<>(kind, size, true, reader);
    }
}
