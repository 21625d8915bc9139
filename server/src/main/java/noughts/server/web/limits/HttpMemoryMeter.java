package noughts.server.web.limits;

import java.nio.ByteBuffer;

/**
 * An upper estimate of the memory that Jetty holds for one HTTP connection, reported to {@link HttpConnections}.
 *
 * <p>Hand-written because with only a count of connections, the header floods of overload.spec.js end the server.
 */
public final class HttpMemoryMeter {
    private static final int IDLE_BYTES = 4 << 10;
    /** The servlet's state, and the buffers for a body and for pipelined requests. */
    private static final int REQUEST_BYTES = 24 << 10;
    /** Each header becomes several objects, however short it is. */
    private static final int LINE_BYTES = 128;

    private final HttpConnections.Account account;
    private long thisRequest;
    /** The parser's buffers never shrink. */
    private long largestRequest;

    private long underWay;
    /** The connection, and any work that still refers to one of its requests. */
    private int holders = 1;

    HttpMemoryMeter(HttpConnections.Account account) {
        this.account = account;
    }

    void opened() {
        report();
    }

    /** The last {@code count} bytes of the buffer have just been read. Returns whether there is room to parse them. */
    boolean read(ByteBuffer buffer, int count) {
        int lines = 0;
        for (int i = buffer.limit() - count; i < buffer.limit(); i++) {
            lines += buffer.get(i) == '\n' ? 1 : 0;
        }
        synchronized (this) {
            thisRequest += 2L * count + (long) LINE_BYTES * lines;
            largestRequest = Math.max(largestRequest, thisRequest);
        }
        return report();
    }

    /** A request is being served, and this much of its answer waits to be sent. */
    public void serving(long answerBytes) {
        synchronized (this) {
            underWay = REQUEST_BYTES + answerBytes;
        }
        report();
    }

    public void answered() {
        synchronized (this) {
            thisRequest = 0;
            underWay = 0;
        }
        account.answered();
        report();
    }

    /** Keeps the account open until a matching {@link #release}. Returns false if it is too late for that. */
    synchronized boolean retain() {
        if (holders == 0) {
            return false;
        }
        holders++;
        return true;
    }

    void release() {
        synchronized (this) {
            if (--holders > 0) {
                return;
            }
        }
        account.end();
    }

    private boolean report() {
        return account.hold(estimate());
    }

    private synchronized long estimate() {
        return IDLE_BYTES + largestRequest + underWay;
    }
}
