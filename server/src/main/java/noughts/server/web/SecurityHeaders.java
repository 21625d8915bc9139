package noughts.server.web;

import io.javalin.http.Context;
import java.util.regex.Pattern;

/** The headers on every answer. A route that may be cached replaces {@code Cache-Control}. */
record SecurityHeaders(Links links) {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
            + " img-src 'self' data:; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none';"
            // Older Safari doesn't count a page's own WebSocket as 'self'.
            + " connect-src 'self' ws://%1$s wss://%1$s";
    /** The page loads many of these, and the other headers mean nothing on them. */
    private static final Pattern NO_DOCUMENT = Pattern.compile("/assets/.*\\.(js|css|json|png)");

    void add(Context request) {
        request.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store");
        if (NO_DOCUMENT.matcher(request.path()).matches()) {
            return;
        }
        String host = links.host(request);
        // A policy can't name an IPv6 address or a host with an underscore.
        boolean nameable = !host.startsWith("[") && !host.contains("_");
        request.header("Content-Security-Policy", POLICY.formatted(nameable ? host : "localhost"))
                .header("X-Frame-Options", "DENY")
                .header("Referrer-Policy", "no-referrer")
                .header("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
    }
}
