package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import noughts.server.common.Sha256;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.Origins;

/** The headers on every answer. A route that may be cached replaces {@code Cache-Control}. */
final class SecurityHeaders {
    private static final String POLICY = "default-src 'none'; script-src 'self' %2$s; style-src 'self';"
            // Safari before 15.5 has no worker-src, and goes from child-src straight to default-src.
            + " worker-src 'self'; child-src 'self';"
            + " img-src 'self' data:; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors %3$s;"
            // Older Safari doesn't count a page's own WebSocket as 'self'.
            + " connect-src 'self' ws://%1$s wss://%1$s";
    /** The page loads many of these, and the other headers mean nothing on them. */
    private static final Pattern NO_DOCUMENT = Pattern.compile("/assets/.*\\.(js|css|json|png)");

    private static final Pattern INLINE_SCRIPT = Pattern.compile("<script>(.*?)</script>", Pattern.DOTALL);

    private final Links links;
    private final Origins frameAncestors;
    /** The hashes of the scripts in the page's HTML, which are the only inline ones that may run. */
    private final String inlineScripts;

    SecurityHeaders(Links links, Assets assets, Origins frameAncestors) {
        this.frameAncestors = frameAncestors;
        this.links = links;
        inlineScripts = INLINE_SCRIPT
                .matcher(assets.text("index.html"))
                .results()
                .map(script -> "'" + Sha256.forBrowser(script.group(1).getBytes(UTF_8)) + "'")
                .collect(Collectors.joining(" "));
    }

    void add(Context request) {
        request.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store");
        if (NO_DOCUMENT.matcher(request.path()).matches()) {
            return;
        }
        String host = links.host(request);
        // A policy can't name an IPv6 address or a host with an underscore.
        boolean nameable = !host.startsWith("[") && !host.contains("_");
        request.header(
                        "Content-Security-Policy",
                        POLICY.formatted(nameable ? host : "localhost", inlineScripts, frameAncestors.asSourceList()))
                .header("Referrer-Policy", "no-referrer")
                .header("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
        // This older header can't name another origin.
        if (frameAncestors.isEmpty() || frameAncestors.isOnlySelf()) {
            request.header("X-Frame-Options", frameAncestors.isEmpty() ? "DENY" : "SAMEORIGIN");
        }
    }
}
