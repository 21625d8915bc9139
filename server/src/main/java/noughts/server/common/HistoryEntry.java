package noughts.server.common;

/**
 * One entry in the history of a lobby or a room. It is stored apart from the state, so that a long history doesn't slow
 * down a move.
 */
public interface HistoryEntry {
    /** Rises with each entry of the same kind. */
    long seq();
}
