package noughts.server.store;

import noughts.server.lobby.Presence;

/** A stored lobby and the sockets that other nodes have on it. */
public record Loaded(Stored stored, Presence elsewhere) {}
