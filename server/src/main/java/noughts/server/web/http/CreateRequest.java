package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Time;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.proxy.PublicUrl;

/** The steps of a POST that makes a lobby or a room, within its address's allowance. */
final class CreateRequest {
    interface Opener<S> {
        CompletableFuture<S> open(String body, Allowance allowance) throws Refusal;
    }

    private CreateRequest() {}

    /** {@code answer} gets what was made, and the root of its link. */
    static <S> void serve(
            Context request, Limits limits, Links links, Time time, Opener<S> opener, BiConsumer<S, PublicUrl> answer) {
        Limits.AddressLimits addressLimits = limits.of(request);
        PublicUrl root = links.root(request);
        AsyncResponse.answer(
                request,
                () -> RequestBody.read(Proxies.jettyRequest(request), time)
                        .thenCompose(body -> open(addressLimits, opener, body)),
                made -> {
                    request.status(HttpStatus.CREATED);
                    answer.accept(made, root);
                });
    }

    private static <S> CompletableFuture<S> open(Limits.AddressLimits addressLimits, Opener<S> opener, byte[] body) {
        try {
            addressLimits.takeLobby();
            return opener.open(RequestBody.text(body), addressLimits.allowance());
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }
}
