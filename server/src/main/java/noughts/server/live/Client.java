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
}
