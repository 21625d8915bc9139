package noughts.server.common;

/** A piece of history. It is stored beside the state that it belongs to, so that history doesn't weigh on a move. */
public interface HistoryEntry {
    /** Rises with each entry of the same kind. */
    long seq();
}
