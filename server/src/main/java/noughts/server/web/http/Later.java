package noughts.server.web.http;

import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noughts.server.web.proxy.Proxies;

/** Answers a request when its work is done, so that waiting for the store or the client holds no thread. */
final class Later {
    private Later() {}

    /** A failure goes to the routes' exception handlers. */
    static <T> void answer(Context request, Supplier<CompletableFuture<T>> work, Consumer<T> answer) {
        Executor threads = Proxies.inner(request).getComponents().getExecutor();
        // Whatever follows, after a failure too, must leave the store's threads, which all lobbies share.
        request.future(() ->
                work.get().whenCompleteAsync((result, failure) -> {}, threads).thenAccept(answer));
    }
}
