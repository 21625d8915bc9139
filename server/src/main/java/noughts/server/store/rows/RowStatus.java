package noughts.server.store.rows;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/** Enough of a row to tell whether it needs loading again. */
public record RowStatus(Code code, long stamp, Presence elsewhere) {}
