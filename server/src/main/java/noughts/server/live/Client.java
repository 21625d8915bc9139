package noughts.server.live;

import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;

/** The far end of a socket. No call blocks or throws. */
public interface Client {
    void send(byte[] message);

    /** Sends an error, and stays open. */
    void refuse(Refusal refusal);

    /** Sends an error, and closes. */
    void dismiss(Refusal refusal);

    /** Says that what it was let into has gone, and closes. Unlike an unknown code, that counts against nobody. */
    void closeForGood();

    /** Closes so that the client comes back, since versions never go down on one socket. */
    void startOver();

    /** True while it has left a ping unanswered for a suspiciously long time. */
    boolean isSilent();

    /** False once its address has tried too many unknown codes. */
    boolean mayLookUp();

    /** Its address's allowance. */
    Allowance allowance();
}
