package noughts.server.store;

/**
 * One kind of history, in which a new entry takes the slot of an old one. Rings with the same name have slots of their
 * own, and are read as one.
 *
 * @param kind its name in the database
 * @param sparse whether its entries' numbers have gaps, so that a new one takes the slot after the newest one's
 */
public record Ring<E>(String kind, int firstSlot, int size, boolean sparse, Reader<E> reader) {
    public interface Reader<E> {
        E read(long seq, Encoded content);
    }

    /** A ring in which an entry's number gives its slot. */
    public Ring(String kind, int size, Reader<E> reader) {
        this(kind, 0, size, false, reader);
    }

    /** A ring that keeps its last entries, however far apart their numbers are. */
    public static <E> Ring<E> sparse(String kind, int size, Reader<E> reader) {
        return new Ring<>(kind, 0, size, true, reader);
    }

    /** A ring in the slots after this one's, in which an entry's number gives its slot. */
    public Ring<E> neighbour(int slots) {
        return new Ring<>(kind, firstSlot + size, slots, false, reader);
    }
}
