package noughts.server.web.http;

import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noughts.server.web.limits.MeteredEndPoint;
import noughts.server.web.proxy.Proxies;
import org.eclipse.jetty.server.Request;

/** Answers a request when its work is done, so that waiting for the store or the client holds no thread. */
final class AsyncResponse {
    private AsyncResponse() {}

    /** A failure goes to the routes' exception handlers. */
    static <T> void answer(Context request, Supplier<CompletableFuture<T>> work, Consumer<T> answer) {
        Request jettyRequest = Proxies.jettyRequest(request);
        MeteredEndPoint connection = MeteredEndPoint.of(jettyRequest);
        Executor threads = jettyRequest.getComponents().getExecutor();
        // Continue on Jetty's threads, after a failure too, because all lobbies share the store's threads.
        request.future(() -> connection
                .countDuring(() -> work.get().whenCompleteAsync((result, failure) -> {}, threads))
                .thenAccept(answer));
    }
}
