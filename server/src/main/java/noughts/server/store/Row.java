package noughts.server.store;

import noughts.server.lobby.Presence;

/** A loaded lobby that is still in its stored form. */
record Row(long stamp, int format, String data, Presence elsewhere) {}
