package noughts.server.web.proxy;

import io.javalin.http.Context;

/** The clients that may use a private route, directly or through trusted proxies. */
public record AllowedClients(AddressRanges addresses, Proxies proxies) {
    public boolean includesSenderOf(Context request) {
        return proxies.certainClient(Proxies.jettyRequest(request))
                .filter(addresses::contains)
                .isPresent();
    }
}
