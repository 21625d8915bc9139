package noughts.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.lobby.Refusal.Reason.BAD_REQUEST;
import static noughts.server.lobby.Refusal.Reason.TOO_LARGE;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import noughts.server.live.Time;
import noughts.server.lobby.Refusal;
import noughts.server.protocol.FromClient;

/** Reads a request's body as it comes, so that a slow sender holds no thread. */
final class Body implements ReadListener {
    private static final int WITHIN_SECONDS = 20;

    /** Not a refusal, because it has a status of its own. */
    static final class TooSlow extends Exception {
        private TooSlow() {
            super("the body must arrive within " + WITHIN_SECONDS + " s", null, false, false);
        }
    }

    private final ServletInputStream in;
    private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
    /** One byte too many, which also catches a body that declares no length. */
    private final byte[] bytes = new byte[FromClient.MOST_BYTES + 1];

    private int length;

    private Body(ServletInputStream in) {
        this.in = in;
    }

    /** For a request that is already asynchronous. It fails with a refusal, or with {@link TooSlow}. */
    static CompletableFuture<byte[]> read(ServletInputStream in, Time time) {
        var body = new Body(in);
        Time.Timer deadline = time.after(WITHIN_SECONDS * 1000L, () -> body.whole.completeExceptionally(new TooSlow()));
        in.setReadListener(body);
        return body.whole.whenComplete((bytes, failure) -> deadline.cancel());
    }

    static String text(byte[] body) throws Refusal {
        try {
            // Windows tools put a byte order mark first.
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw BAD_REQUEST.because("the body must be UTF-8");
        }
    }

    @Override
    public void onDataAvailable() throws IOException {
        while (!whole.isDone() && !in.isFinished() && in.isReady()) {
            length += Math.max(0, in.read(bytes, length, bytes.length - length));
            if (length == bytes.length) {
                whole.completeExceptionally(
                        TOO_LARGE.because("the body must be at most " + FromClient.MOST_BYTES + " bytes"));
            }
        }
    }

    @Override
    public void onAllDataRead() {
        whole.complete(Arrays.copyOf(bytes, length));
    }

    @Override
    public void onError(Throwable cause) {
        whole.completeExceptionally(BAD_REQUEST.because("the body was cut short"));
    }
}
