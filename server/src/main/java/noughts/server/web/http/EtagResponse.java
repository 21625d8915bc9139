package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Set;
import noughts.server.web.proxy.Proxies;

/** Sends a response with an ETag and {@code no-cache}, for content whose URL stays the same across upgrades. */
final class EtagResponse {
    private EtagResponse() {}

    static void send(Context request, String text) {
        byte[] content = text.getBytes(UTF_8);
        request.header("Cache-Control", "no-cache");
        if (request.status() == HttpStatus.OK) {
            String tag = "\"" + Assets.fingerprint(content) + "\"";
            request.header("ETag", "W/" + tag);
            if (clientHas(request, tag)) {
                request.status(HttpStatus.NOT_MODIFIED).header("Vary", "Accept-Encoding");
                return;
            }
        }
        Compression.send(request, content);
    }

    private static boolean clientHas(Context request, String tag) {
        return Proxies.values(Proxies.jettyRequest(request), "If-None-Match").stream()
                .anyMatch(Set.of("*", tag, "W/" + tag)::contains);
    }
}
