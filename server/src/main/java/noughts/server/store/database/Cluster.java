package noughts.server.store.database;

import noughts.server.common.Code;
import noughts.server.common.Presence;
import noughts.server.store.rows.Row.RowStatus;

/** The other nodes on the same database. With SQLite there are none. */
public interface Cluster extends AutoCloseable {
    /** Is told what other nodes may have done. It is called on the cluster's threads, and must not block. */
    interface Listener {
        /** Another node has changed this row, or its presence on it. */
        void changed(Code code);

        /** This row has been deleted by something other than a node. */
        void deleted(Code code);

        /** A poll has read this row's status. */
        void polled(RowStatus status);

        /** A poll failed or the database's clock leapt, so players may have lost time through no fault of theirs. */
        void lostContact();
    }

    /** Whether a row can change without this node. */
    boolean hasPeers();

    /** The time that all nodes go by, in milliseconds since 1970. */
    long now();

    /** The time that rows are dated by, which follows a clock that has been corrected. */
    long wallClock();

    /** Tells the other nodes who has a socket on a row here. A row is polled while anybody has. */
    void publishPresence(Code code, Presence here);

    /** Says whether a row has subscriptions here, in which case it is polled even with no sockets. */
    void setSubscribed(Code code, boolean subscribed);

    /** Every listener is told of every code, and ignores those that aren't its own. */
    void addListener(Listener listener);

    @Override
    void close();
}
