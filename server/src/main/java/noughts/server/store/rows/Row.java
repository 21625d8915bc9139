package noughts.server.store.rows;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/**
 * A row as it was read.
 *
 * @param stamp what a later write must quote; random, so that no two states share one even across a restore
 * @param elsewhere the sockets that other nodes have on it
 */
public record Row(Code code, String kind, long stamp, Encoded content, Presence elsewhere) {}
