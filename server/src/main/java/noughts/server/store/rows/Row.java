package noughts.server.store.rows;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/**
 * A row as it was read.
 *
 * @param stamp what a later write must expect; random, so that no two states share one even across a restore
 * @param elsewhere who has a socket on it at other nodes
 */
public record Row(Code code, String kind, long stamp, Encoded content, Presence elsewhere) {}
