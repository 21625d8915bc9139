package noughts.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;

/** A client that does only what it is told: it answers no ping, and reads nothing unless asked. */
public final class RawSocket implements AutoCloseable {
    public static final int TEXT = 1;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;

    private record Frame(int opcode, ByteBuffer payload) {}

    public final String handshake;

    private final Socket socket = new Socket();
    private final DataInputStream in;

    /** Sends the head of a request, and reads the head of the answer. */
    public RawSocket(int port, String request) throws IOException {
        socket.setReceiveBufferSize(1024);
        socket.setSendBufferSize(16 << 10);
        socket.setSoTimeout((int) TimeUnit.SECONDS.toMillis(Wait.SECONDS));
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        in = new DataInputStream(socket.getInputStream());
        socket.getOutputStream().write((request + "\n").replace("\n", "\r\n").getBytes(UTF_8));
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        handshake = head.toString();
    }

    public static RawSocket upgraded(int port, String code) throws IOException {
        return upgrade(port, "/api/v1/lobbies/" + code + "/ws", 13);
    }

    public static RawSocket upgrade(int port, String path, int version) throws IOException {
        return new RawSocket(port, """
                GET %s HTTP/1.1
                Host: localhost
                Connection: Upgrade
                Upgrade: websocket
                Sec-WebSocket-Version: %d
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits, fragment; maxLength=1, identity
                """.formatted(path, version));
    }

    /** Enlarges the receive buffer. With the small one, reading a backlog would take minutes. */
    public void catchUp() throws IOException {
        socket.setReceiveBufferSize(1 << 20);
    }

    public void hello(String key) throws IOException {
        send(TEXT, ("{\"type\":\"hello\",\"key\":\"" + key + "\"}").getBytes(UTF_8));
    }

    /** Answers a ping, and makes sure that the server has read the answer. */
    public void pong() throws IOException {
        send(PONG);
        send(PING);
        readUntil(PONG);
    }

    public void send(int opcode, byte... text) throws IOException {
        var frame = new ByteArrayOutputStream();
        frame.write(0x80 | opcode);
        if (text.length < 126) {
            frame.write(0x80 | text.length);
        } else {
            frame.write(new byte[] {(byte) (0x80 | 126), (byte) (text.length >> 8), (byte) text.length});
        }
        frame.write(new byte[] {0, 0, 0, 0});
        frame.write(text);
        socket.getOutputStream().write(frame.toByteArray());
    }

    /** Skips a frame and gives its opcode. */
    public int readFrame() throws IOException {
        return read().opcode();
    }

    /** The next text, past any other frames. */
    public String readText() throws IOException {
        Frame frame = read();
        return frame.opcode() == TEXT ? UTF_8.decode(frame.payload()).toString() : readText();
    }

    /** The status of the next frame, which must be the closing one. */
    public int readCloseStatus() throws IOException {
        Frame frame = read();
        assertThat(frame.opcode()).isEqualTo(CLOSE);
        return frame.payload().getShort();
    }

    private Frame read() throws IOException {
        int opcode = in.readUnsignedByte() & 0xF;
        int length = in.readUnsignedByte();
        return new Frame(opcode, ByteBuffer.wrap(in.readNBytes(length == 126 ? in.readUnsignedShort() : length)));
    }

    /** Skips frames until one of this kind has come. */
    public void readUntil(int opcode) throws IOException {
        while (readFrame() != opcode) {
            // What comes before it is of no interest.
        }
    }

    /** Returns once the server has ended the connection, in good order or with a reset. */
    public void awaitEnd() throws IOException {
        try {
            readRest();
        } catch (SocketException reset) {
            // A timeout is no SocketException, and so fails the test.
        }
    }

    public String readRest() throws IOException {
        return new String(in.readAllBytes(), UTF_8);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
