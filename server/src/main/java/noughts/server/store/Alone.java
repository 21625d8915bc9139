package noughts.server.store;

import noughts.server.lobby.Code;
import noughts.server.lobby.Presence;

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
    public void follow(Follower follower) {}

    @Override
    public void close() {}
}
