package noughts.server.web;

import static noughts.server.lobby.Refusal.Reason.BAD_REQUEST;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import noughts.server.live.Failures;

/** The answers to requests that fail. */
record Problems(Refusals refusals, Pages pages) {
    void handleFor(RoutesConfig routes) {
        routes.exception(HttpResponseException.class, this::noRoute);
        routes.exception(Body.TooSlow.class, (e, request) -> {
            request.header("Connection", "close");
            badRequest(request, HttpStatus.REQUEST_TIMEOUT, Objects.toString(e.getMessage()));
        });
        routes.exception(Exception.class, (e, request) -> refusals.answer(request, Failures.refusal(e)));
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
        refusals.answer(request, BAD_REQUEST.because(why), status);
    }
}
