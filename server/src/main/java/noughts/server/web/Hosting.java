package noughts.server.web;

import noughts.server.web.proxy.AddressRanges;
import noughts.server.web.proxy.Origins;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.proxy.PublicUrl;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, how the world reaches it, and how much it takes on.
 *
 * @param host null for all interfaces
 */
public record Hosting(
        @Nullable String host,
        int port,
        @Nullable PublicUrl publicUrl,
        Proxies proxies,
        AddressRanges metricsFrom,
        Origins frameAncestors,
        Origins corsOrigins,
        int mostSockets,
        boolean rateLimited) {}
