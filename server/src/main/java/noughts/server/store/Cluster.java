package noughts.server.store;

import noughts.server.lobby.Code;
import noughts.server.lobby.Presence;

/** The other nodes on the same database. With SQLite there are none. */
public sealed interface Cluster extends AutoCloseable permits Alone, Peers {
    /** Hears of what other nodes may have done. It is called on the cluster's threads, and must not block. */
    interface Follower {
        /** Another node says that it changed this lobby, or its own sockets on it. */
        void changed(Code code);

        /** A poll found this lobby so. */
        void saw(Glance glance);

        /** A poll failed or the database's clock leapt, so players may have lost time through no fault of theirs. */
        void lostTouch();
    }

    /** Whether a lobby can change without this node. */
    boolean hasPeers();

    /** The time that all nodes go by, in milliseconds since 1970. */
    long now();

    /** The time that lobbies are dated by, which follows a clock that has been corrected. */
    long wallClock();

    /** Tells the others who has a socket on a lobby here. The lobbies with anybody are the ones that get polled. */
    void announce(Code code, Presence here);

    void follow(Follower follower);

    @Override
    void close();
}
