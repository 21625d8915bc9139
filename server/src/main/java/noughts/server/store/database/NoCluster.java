package noughts.server.store.database;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/** The place in a cluster of a command that serves nobody, and so has nothing to announce or follow. */
public record NoCluster(Clocks clocks) implements Cluster {
    @Override
    public boolean hasPeers() {
        return true;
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
