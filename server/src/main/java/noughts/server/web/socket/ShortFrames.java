package noughts.server.web.socket;

import java.nio.ByteBuffer;

/**
 * Encodes a short text frame (RFC 6455) in a direct buffer, for {@link SocketEndPoint#writeAtOnce}.
 *
 * <p>Hand-written because it saves about 6% of a move's CPU over Jetty's queue; see docs/performance.md.
 */
final class ShortFrames {
    /** A lobby's state fits, and no other message comes often enough to matter. */
    static final int MOST_BYTES = 4096;

    private static final byte WHOLE_TEXT = (byte) 0x81;
    /** A shorter length is its own byte, and this one says that the length follows in two. */
    private static final byte LENGTH_FOLLOWS = 126;

    private static final ThreadLocal<ByteBuffer> BUFFER =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(2 + Short.BYTES + MOST_BYTES));

    private ShortFrames() {}

    /** The frame lasts until this thread asks for another. */
    static ByteBuffer of(byte[] text) {
        ByteBuffer frame = BUFFER.get().clear().put(WHOLE_TEXT);
        if (text.length < LENGTH_FOLLOWS) {
            frame.put((byte) text.length);
        } else {
            frame.put(LENGTH_FOLLOWS).putShort((short) text.length);
        }
        return frame.put(text).flip();
    }
}
