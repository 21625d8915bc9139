package noughts.server.store;

import noughts.server.lobby.Code;
import noughts.server.lobby.Presence;

/** Enough of a lobby to tell whether it needs loading again. */
public record Glance(Code code, long stamp, Presence elsewhere) {}
