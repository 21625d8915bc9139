package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.TOO_LARGE;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Refusal;
import noughts.server.live.async.Time;
import noughts.server.protocol.FromClient;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Promise;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;

/** Reads a request's body as it comes, so that a slow sender holds no thread. */
final class RequestBody {
    private static final int WITHIN_SECONDS = 20;

    /** Not a refusal, because it has a status of its own. */
    static final class TooSlow extends Exception {
        private TooSlow() {
            super("the body must arrive within " + WITHIN_SECONDS + " s", null, false, false);
        }
    }

    private RequestBody() {}

    /** It fails with a refusal, or with {@link TooSlow}. */
    static CompletableFuture<byte[]> read(Request request, Time time) {
        var whole = new CompletableFuture<byte[]>();
        Time.Timer deadline = time.after(WITHIN_SECONDS * 1000L, () -> whole.completeExceptionally(new TooSlow()));
        Content.Source.asByteArrayAsync(
                ignoringFailure(request),
                FromClient.MOST_BYTES,
                Promise.Invocable.from(InvocationType.BLOCKING, (body, failure) -> {
                    if (failure == null) {
                        whole.complete(body);
                    } else {
                        whole.completeExceptionally(refusal(request));
                    }
                }));
        return whole.whenComplete((body, failure) -> deadline.cancel());
    }

    /** Ignores the reader's call to fail an oversized request, since Jetty's error page would race with ours. */
    private static Request ignoringFailure(Request request) {
        return new Request.Wrapper(request) {
            @Override
            public void fail(Throwable failure) {}

            @Override
            public void fail(Throwable failure, boolean last) {}
        };
    }

    private static Refusal refusal(Request failed) {
        return Request.getContentBytesRead(failed) > FromClient.MOST_BYTES
                ? TOO_LARGE.because("the body must be at most " + FromClient.MOST_BYTES + " bytes")
                : BAD_REQUEST.because("the body was cut short");
    }

    static String text(byte[] body) throws Refusal {
        try {
            // Windows tools put a byte order mark first.
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw BAD_REQUEST.because("the body must be UTF-8");
        }
    }
}
