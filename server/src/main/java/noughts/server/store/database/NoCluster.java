package noughts.server.store.database;

import noughts.server.common.Code;
import noughts.server.common.Presence;

/** The {@link Cluster} of a command such as {@code noughts delete}, which has no sockets and listens to no node. */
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
    public void publishPresence(Code code, Presence here) {}

    @Override
    public void setSubscribed(Code code, boolean subscribed) {}

    @Override
    public void addListener(Listener listener) {}

    @Override
    public void close() {}
}
