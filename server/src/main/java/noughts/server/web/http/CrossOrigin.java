package noughts.server.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import noughts.server.web.proxy.Origins;

/** Lets pages on these origins call the API. A key is never a cookie, so no credentials are allowed. */
public record CrossOrigin(Origins allowed) {
    private static final String API = "/api/*";
    /** The longest that Chrome remembers. */
    private static final String PREFLIGHT_SECONDS = "7200";

    public void addTo(RoutesConfig routes) {
        if (!allowed.isEmpty()) {
            routes.before(API, this::answerPreflight);
            // This runs after a refusal too, which the page must be able to read.
            routes.after(API, this::share);
        }
    }

    private void answerPreflight(Context request) {
        boolean isPreflight =
                request.method().equals(HandlerType.OPTIONS) && request.header("Access-Control-Request-Method") != null;
        if (isPreflight && isAllowed(request)) {
            share(request);
            request.status(HttpStatus.NO_CONTENT)
                    .header("Access-Control-Allow-Methods", "GET, HEAD, POST, DELETE")
                    .header("Access-Control-Allow-Headers", "Authorization, Content-Type")
                    .header("Access-Control-Max-Age", PREFLIGHT_SECONDS)
                    .skipRemainingHandlers();
        }
    }

    private void share(Context request) {
        request.res().addHeader("Vary", "Origin");
        if (isAllowed(request)) {
            request.header("Access-Control-Allow-Origin", allowed.isEveryone() ? "*" : origin(request))
                    .header("Access-Control-Expose-Headers", "Retry-After, Content-Disposition");
        }
    }

    private boolean isAllowed(Context request) {
        return allowed.includes(origin(request));
    }

    private static String origin(Context request) {
        String origin = request.header("Origin");
        return origin == null ? "" : origin;
    }
}
