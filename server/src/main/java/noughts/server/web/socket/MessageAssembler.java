package noughts.server.web.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Function;
import noughts.server.protocol.FromClient;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * Joins one connection's frames into messages for its {@link ClientSocket}. It uses Jetty's core API, because Javalin's
 * own WebSockets keep the whole upgrade request alive, which is most of a socket's memory.
 */
final class MessageAssembler implements FrameHandler {
    private final Function<CoreSession, ClientSocket> onOpen;
    private @Nullable ClientSocket socket;
    private @Nullable ByteArrayOutputStream unfinished;
    private boolean binary;

    MessageAssembler(Function<CoreSession, ClientSocket> onOpen) {
        this.onOpen = onOpen;
    }

    @Override
    public void onOpen(CoreSession session, Callback callback) {
        socket = onOpen.apply(session);
        callback.succeeded();
        // Only now, since a refusal may end the connection at once and onClosed must find the socket.
        socket.opened();
    }

    @Override
    public void onFrame(Frame frame, Callback callback) {
        ClientSocket open = requireNonNull(socket);
        Runnable taking = () -> {
            if (!open.flow().isClosing()) {
                take(open, frame);
            }
            callback.succeeded();
            open.flow().readNext();
        };
        if (frame.getOpCode() == OpCode.CLOSE || open.flow().isClosing()) {
            taking.run();
        } else {
            open.flow().whenAllowed(taking);
        }
    }

    @Override
    public void onError(Throwable cause, Callback callback) {
        // A broken connection is routine, and onClosed follows.
        callback.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback callback) {
        if (socket != null) {
            socket.closed();
        }
        callback.succeeded();
    }

    private void take(ClientSocket open, Frame frame) {
        open.heard();
        if (frame.isDataFrame()) {
            join(open, frame);
        } else if (frame.getOpCode() == OpCode.PING) {
            open.flow().send(new Frame(OpCode.PONG, BufferUtil.copy(frame.getPayload())));
        }
    }

    private void join(ClientSocket open, Frame frame) {
        if (frame.getOpCode() != OpCode.CONTINUATION) {
            binary = frame.getOpCode() == OpCode.BINARY;
        }
        ByteArrayOutputStream message = unfinished == null ? new ByteArrayOutputStream(0) : unfinished;
        if (message.size() + frame.getPayloadLength() > FromClient.MOST_BYTES) {
            open.close(CloseStatus.MESSAGE_TOO_LARGE, "a message must be at most " + FromClient.MOST_BYTES + " bytes");
            return;
        }
        message.writeBytes(BufferUtil.toArray(frame.getPayload()));
        if (unfinished != null || !frame.isFin()) {
            // The buffer doubles as it grows.
            open.flow().keepUnfinished(frame.isFin() ? 0 : 2 * message.size());
        }
        unfinished = frame.isFin() ? null : message;
        if (!frame.isFin()) {
            return;
        }
        try {
            open.receive(
                    binary
                            ? null
                            : UTF_8.newDecoder()
                                    .decode(ByteBuffer.wrap(message.toByteArray()))
                                    .toString());
        } catch (CharacterCodingException e) {
            open.close(CloseStatus.BAD_PAYLOAD, "text must be UTF-8");
        }
    }
}
