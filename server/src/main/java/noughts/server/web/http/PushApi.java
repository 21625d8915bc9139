package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_SEATED;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.PushSubscription;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Time;
import noughts.server.live.push.PushSender;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.PushJson;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.Proxies;

/** The HTTP routes with which a seat's player starts and stops pushes. */
record PushApi(PushSender sender, CodeLookup<Lobby> lookup, Limits limits, Links links, Time time) {
    void subscribe(Context request) {
        AsyncResponse.answer(
                request,
                () -> RequestBody.read(Proxies.jettyRequest(request), time)
                        .thenCompose(body -> subscribe(request, body)),
                stored -> request.status(HttpStatus.NO_CONTENT));
    }

    void unsubscribe(Context request) throws Refusal {
        String endpoint = QueryParameter.value(request, "endpoint");
        if (endpoint == null) {
            throw BAD_REQUEST.because("endpoint must be given, as ?endpoint=URL");
        }
        // Called only to refuse a malformed endpoint before it reaches the database.
        PushJson.originOf(endpoint);
        AsyncResponse.answer(
                request,
                () -> withSeats(request, (code, seats) -> sender.unsubscribe(code, seats, endpoint)),
                deleted -> request.status(HttpStatus.NO_CONTENT));
    }

    private CompletableFuture<Void> subscribe(Context request, byte[] body) {
        try {
            PushSubscription subscription = PushJson.subscription(RequestBody.text(body), contact(request));
            sender.requireAllowed(subscription);
            return withSeats(request, (code, seats) -> sender.subscribe(code, seats, subscription));
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }

    private CompletableFuture<Void> withSeats(
            Context request, BiFunction<Code, Set<Mark>, CompletableFuture<Void>> change) {
        Key key = BearerKey.keyOf(request);
        Allowance allowance = limits.of(request).allowance();
        return lookup.find(request).thenCompose(lobby -> {
            Set<Mark> seats = lobby.state().seats().heldBy(key);
            if (seats.isEmpty()) {
                return failedFuture(NOT_SEATED.because("pushes need a seat's key, as Authorization: Bearer KEY"));
            }
            allowance.chargeComputation();
            return change.apply(lobby.code(), seats);
        });
    }

    /** Push services take only an https address, even from a site that is reached over http. */
    private String contact(Context request) {
        return "https://"
                + links.configured()
                        .map(url -> URI.create(url.value()).getRawAuthority())
                        .orElseGet(() -> links.host(request));
    }
}
