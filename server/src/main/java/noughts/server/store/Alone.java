package noughts.server.store;

import java.util.function.LongSupplier;
import noughts.server.lobby.Code;
import noughts.server.lobby.Presence;

/** A cluster of one. */
record Alone(LongSupplier clock) implements Cluster {
    @Override
    public boolean hasPeers() {
        return false;
    }

    @Override
    public long now() {
        return clock.getAsLong();
    }

    @Override
    public void announce(Code code, Presence here) {}

    @Override
    public void follow(Follower follower) {}

    @Override
    public void close() {}
}
