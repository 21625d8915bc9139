package noughts.server.store.rows;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/**
 * A row as it was read.
 *
 * @param stamp what a later write must expect; random, so that no two states share one even across a restore
 * @param elsewhere who has a socket on it at other nodes
 */
public record Row(Code code, String kind, long stamp, Encoded content, Presence elsewhere) {
    /** A state or a history entry as it is stored. Each has the number of the format that it was written in. */
    public record Encoded(int format, String data) {}

    /** Enough of a row to tell whether it needs loading again. */
    public record RowStatus(Code code, long stamp, Presence elsewhere) {}

    /**
     * A {@link Row}, decoded.
     *
     * @param size the length of its stored form
     */
    public record Snapshot<S>(Code code, S state, long stamp, Presence elsewhere, int size) {}
}
