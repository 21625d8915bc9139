package noughts.server.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.SplittableRandom;
import noughts.server.live.async.SystemTime;
import noughts.server.testing.Wait;
import noughts.server.web.limits.Capacity;
import noughts.server.web.limits.HttpConnections;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.socket.SocketEndPoint.Written;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SocketEndPointTest {
    private static final int MORE_THAN_FITS = 256 << 10;

    private final SystemTime time = new SystemTime();
    private final SplittableRandom random = new SplittableRandom(1);
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private SocketChannel far;
    private SocketEndPoint endPoint;

    @BeforeEach
    void connect() throws IOException {
        try (var listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            far = SocketChannel.open().setOption(StandardSocketOptions.SO_RCVBUF, 32 << 10);
            far.connect(listener.getLocalAddress());
            far.configureBlocking(false);
            SocketChannel near = listener.accept().setOption(StandardSocketOptions.SO_SNDBUF, 32 << 10);
            near.configureBlocking(false);
            var limits = new Limits(false, new Proxies(List.of()), time);
            var connections = new HttpConnections(Capacity.forSockets(100), limits, () -> 0, time);
            endPoint = new SocketEndPoint(near, null, null, null, connections);
        }
    }

    @AfterEach
    void close() throws IOException {
        far.close();
        endPoint.getChannel().close();
        time.close();
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    private byte[] receivedSoFar() throws IOException {
        var buffer = ByteBuffer.allocate(MORE_THAN_FITS);
        received.write(buffer.array(), 0, far.read(buffer));
        return received.toByteArray();
    }

    @Test
    void aFrameThatWouldOvertakeAnotherIsLeftToJetty() throws IOException {
        byte[] inTurn = bytes(600);

        assertThat(endPoint.writeAtOnce(ByteBuffer.wrap(bytes(600)), () -> false))
                .isEqualTo(Written.NOTHING);
        assertThat(endPoint.writeAtOnce(ByteBuffer.wrap(inTurn), () -> true)).isEqualTo(Written.WHOLE);

        Wait.eventually(() -> assertThat(receivedSoFar()).isEqualTo(inTurn));
    }

    @Test
    void theRestOfAFrameLeavesBeforeAnythingElse() throws IOException {
        byte[] first = bytes(MORE_THAN_FITS);
        var second = ByteBuffer.wrap(bytes(600));
        byte[] both = ByteBuffer.allocate(first.length + second.remaining())
                .put(first)
                .put(second.array())
                .array();

        assertThat(endPoint.writeAtOnce(ByteBuffer.wrap(first), () -> true)).isEqualTo(Written.PART);
        // Its buffer is used again for the next socket, and the reader makes room.
        random.nextBytes(first);
        Wait.eventually(() -> assertThat(receivedSoFar()).isNotEmpty());
        assertThat(endPoint.writeAtOnce(second, () -> true)).isEqualTo(Written.NOTHING);

        Wait.eventually(() -> {
            endPoint.flush(second);
            assertThat(receivedSoFar()).hasSameSizeAs(both);
        });
        assertThat(received.toByteArray()).isEqualTo(both);
    }
}
