package noughts.server.live;

import noughts.server.common.Refusal;

/** Receives a socket's messages after its first one has been accepted. No call blocks. */
public interface FrameListener {
    void receive(String frame) throws Refusal;

    /** Whether other players are waiting for this one, so that a lost connection should be noticed soon. */
    boolean isPingedOften();

    /** To be called whenever {@link Client#isSilent} changes. */
    void silenceChanged();

    /** To be called once, when the socket has closed. */
    void leave();
}
