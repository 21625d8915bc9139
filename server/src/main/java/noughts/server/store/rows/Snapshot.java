package noughts.server.store.rows;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/**
 * A {@link Row}, decoded.
 *
 * @param size the length of its stored form
 */
public record Snapshot<S>(Code code, S state, long stamp, Presence elsewhere, int size) {}
