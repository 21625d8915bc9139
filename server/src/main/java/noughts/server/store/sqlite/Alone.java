package noughts.server.store.sqlite;

import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.Clocks;
import noughts.server.store.Cluster;

/** A cluster of one. */
record Alone(Clocks clocks) implements Cluster {
    @Override
    public boolean hasPeers() {
        return false;
    }

    @Override
    public long now() {
        return clocks.now();
    }

    @Override
    public long wallClock() {
        return clocks.wallClock();
    }

    @Override
    public void announce(Code code, Presence here) {}

    @Override
    public void keep(Code code, boolean kept) {}

    @Override
    public void follow(Follower follower) {}

    @Override
    public void close() {}
}
