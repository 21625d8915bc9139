package noughts.server.store;

/**
 * One kind of history, in which a new entry takes the slot of an old one.
 *
 * @param kind its name in the database
 */
public record Ring<E>(String kind, int size, Reader<E> reader) {
    public interface Reader<E> {
        E read(long seq, Encoded content);
    }
}
