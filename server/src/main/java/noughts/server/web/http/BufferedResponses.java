package noughts.server.web.http;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import noughts.server.web.limits.HttpMemoryMeter;
import noughts.server.web.limits.MeteredEndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Collects each answer and sends it without blocking. Javalin writes to a blocking stream, so a client that doesn't
 * read would otherwise hold a thread.
 */
public final class BufferedResponses extends Handler.Wrapper {
    public BufferedResponses(@Nullable Handler routes) {
        super(routes);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        var endPoint = MeteredEndPoint.of(request);
        endPoint.tellMeter(meter -> meter.serving(0));
        var answer = new Collected(request, response);
        Runnable send = () -> {
            byte[] body = answer.takeBody();
            endPoint.tellMeter(meter -> meter.serving(body.length));
            response.write(
                    true,
                    ByteBuffer.wrap(body),
                    Callback.from(() -> endPoint.tellMeter(HttpMemoryMeter::answered), callback));
        };
        // Sent from a new task, or a client that keeps pipelining would hold on to this thread.
        Runnable sendInTurn = () -> getServer().getThreadPool().execute(send);
        return super.handle(request, answer, Callback.from(sendInTurn, callback::failed));
    }

    private static final class Collected extends Response.Wrapper {
        private ByteArrayOutputStream body = new ByteArrayOutputStream(0);

        Collected(Request request, Response response) {
            super(request, response);
        }

        @Override
        public void write(boolean last, @Nullable ByteBuffer part, Callback callback) {
            if (part != null) {
                body.writeBytes(BufferUtil.toArray(part));
                part.position(part.limit());
            }
            callback.succeeded();
        }

        @Override
        public void reset() {
            body.reset();
            super.reset();
        }

        /** Frees the buffer, since a slow client may take long to read the response. */
        byte[] takeBody() {
            byte[] whole = body.toByteArray();
            body = new ByteArrayOutputStream(0);
            return whole;
        }
    }
}
