package noughts.server.live;

import noughts.server.common.Refusal;

/** What a socket talks to once its first message has been taken. No call blocks. */
public interface FrameListener {
    void receive(String frame) throws Refusal;

    /** Whether others are waiting on it, so that losing its network should show soon. */
    boolean isWatchedClosely();

    /** To be called whenever {@link Client#isSilent} changes. */
    void silenceChanged();

    /** To be called once, when the socket has closed. */
    void leave();
}
