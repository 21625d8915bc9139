package noughts.server.web;

import noughts.server.web.proxy.AddressRanges;
import noughts.server.web.proxy.Origins;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.proxy.PublicUrl;
import org.jspecify.annotations.Nullable;

/**
 * The web server's address, proxies, allowed origins and limits.
 *
 * @param host null for all interfaces
 */
public record WebSettings(
        @Nullable String host,
        int port,
        @Nullable PublicUrl publicUrl,
        Proxies proxies,
        AddressRanges metricsFrom,
        Origins frameAncestors,
        Origins corsOrigins,
        int mostSockets,
        boolean rateLimited) {}
