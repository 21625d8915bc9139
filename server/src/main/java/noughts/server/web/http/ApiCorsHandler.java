package noughts.server.web.http;

import java.time.Duration;
import java.util.Set;
import noughts.server.web.proxy.Origins;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.CrossOriginHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Applies Jetty's CORS handler to the API. Javalin's plugin doesn't fit: it sets status 400 for any origin that isn't
 * listed, including the site's own, and its wildcard covers only one level of subdomains.
 */
public final class ApiCorsHandler extends CrossOriginHandler {
    private final boolean enabled;

    public ApiCorsHandler(Origins allowed, @Nullable Handler routes) {
        enabled = !allowed.isEmpty();
        setAllowedOriginPatterns(allowed.asPatterns());
        setAllowedMethods(Set.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        setAllowedHeaders(Set.of("Authorization", "Content-Type"));
        setExposedHeaders(Set.of("Retry-After", "Content-Disposition"));
        // A key is never a cookie.
        setAllowCredentials(false);
        // The longest that Chrome caches a preflight.
        setPreflightMaxAge(Duration.ofHours(2));
        setHandler(routes);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean applies = enabled && Request.getPathInContext(request).startsWith("/api/");
        return applies
                ? super.handle(request, response, callback)
                : getHandler().handle(request, response, callback);
    }
}
