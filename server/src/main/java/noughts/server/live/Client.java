package noughts.server.live;

import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;

/** The remote end of a socket. No call blocks or throws. */
public interface Client {
    void send(byte[] message);

    /** Sends an error, and stays open. */
    void refuse(Refusal refusal);

    /** Sends an error, and closes. */
    void dismiss(Refusal refusal);

    /** Reports that its entity was deleted, and closes. Unlike an unknown code, that counts against no limit. */
    void closeAsDeleted();

    /** Closes so that the client reconnects. A restore needs this, since versions never go down on one socket. */
    void closeToReconnect();

    /** True while its answer to a ping is overdue. */
    boolean isSilent();

    /** False once its address has tried too many unknown codes. */
    boolean mayLookUp();

    /** Its address's allowance. */
    Allowance allowance();

    /** Receives a socket's messages after its first one has been accepted. No call blocks. */
    interface FrameListener {
        void receive(String frame) throws Refusal;

        /** Whether other players are waiting for this one, so that a lost connection should be noticed soon. */
        boolean isPingedOften();

        /** To be called whenever {@link Client#isSilent} changes. */
        void silenceChanged();

        /** To be called once, when the socket has closed. */
        void leave();
    }
}
