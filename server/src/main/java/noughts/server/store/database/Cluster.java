package noughts.server.store.database;

import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.rows.RowStatus;

/** The other nodes on the same database. With SQLite there are none. */
public interface Cluster extends AutoCloseable {
    /** Hears of what other nodes may have done. It is called on the cluster's threads, and must not block. */
    interface Follower {
        /** Another node says that it changed this row, or its own sockets on it. */
        void changed(Code code);

        /** This row has been deleted by something other than a node. */
        void vanished(Code code);

        /** A poll found this row so. */
        void saw(RowStatus status);

        /** A poll failed or the database's clock leapt, so players may have lost time through no fault of theirs. */
        void lostTouch();
    }

    /** Whether a row can change without this node. */
    boolean hasPeers();

    /** The time that all nodes go by, in milliseconds since 1970. */
    long now();

    /** The time that rows are dated by, which follows a clock that has been corrected. */
    long wallClock();

    /** Tells the others who has a socket on a row here. The rows with anybody are the ones that get polled. */
    void announce(Code code, Presence here);

    /** Says whether a row is to be polled even while nobody is announced on it. */
    void keep(Code code, boolean kept);

    /** Adds a follower. Each kind of live thing has one, which passes over the codes that aren't its own. */
    void follow(Follower follower);

    @Override
    void close();
}
