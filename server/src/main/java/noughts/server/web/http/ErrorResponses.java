package noughts.server.web.http;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import noughts.server.common.Refusal;
import noughts.server.live.async.Failures;
import noughts.server.protocol.ToClient;
import noughts.server.web.limits.RefusalCounts;

/** Turns refusals and exceptions into HTTP error responses. */
record ErrorResponses(RefusalCounts refusals, Pages pages) {
    void handleFor(RoutesConfig routes) {
        routes.exception(HttpResponseException.class, this::noRoute);
        routes.exception(RequestBody.TooSlow.class, (e, request) -> {
            request.header("Connection", "close");
            badRequest(request, HttpStatus.REQUEST_TIMEOUT, Objects.toString(e.getMessage()));
        });
        routes.exception(Exception.class, (e, request) -> refuse(request, Failures.refusal(e)));
    }

    /** For a request to a socket's address that Jetty has not taken as an upgrade. */
    void notAnUpgrade(Context request) {
        request.header("Upgrade", "websocket").header("Sec-WebSocket-Version", "13");
        badRequest(request, HttpStatus.UPGRADE_REQUIRED, "this route takes only an upgrade to WebSocket version 13");
    }

    private void noRoute(HttpResponseException e, Context request) {
        HttpStatus status = HttpStatus.forStatus(e.getStatus());
        if (status == HttpStatus.NOT_FOUND
                && Objects.toString(request.header("Accept")).contains("text/html")) {
            pages.plain(request.status(status));
            return;
        }
        if (status == HttpStatus.METHOD_NOT_ALLOWED) {
            // The one detail lists the route's methods, under a name that depends on what the client accepts.
            request.header("Allow", String.join(", ", e.getDetails().values()));
        }
        badRequest(request, status, "no route has this method and path");
    }

    private void badRequest(Context request, HttpStatus status, String why) {
        answer(request, BAD_REQUEST.because(why), status);
    }

    private void refuse(Context request, Refusal refusal) {
        answer(request, refusal, RefusalStatus.of(refusal));
    }

    private void answer(Context request, Refusal refusal, HttpStatus status) {
        refusals.count(refusal);
        if (status == HttpStatus.TOO_MANY_REQUESTS || status == HttpStatus.SERVICE_UNAVAILABLE) {
            request.header("Retry-After", "5");
        }
        request.status(status)
                .contentType("application/problem+json")
                .result(ToClient.problem(refusal, status.getCode(), status.getMessage()));
    }
}
