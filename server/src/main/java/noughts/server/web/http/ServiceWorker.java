package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import noughts.server.common.Site;

/** Serves the service worker with the list of files to cache. A browser reinstalls it whenever any byte changes. */
final class ServiceWorker implements Handler {
    private final String script;

    ServiceWorker(Site site, Assets assets) {
        ObjectNode edition = JsonNodeFactory.instance
                .objectNode()
                .put("isWanted", site.serviceWorker())
                // The cached page contains the site's options, so new options make a new edition too.
                .put("name", Assets.fingerprint((assets.build() + site).getBytes(UTF_8)))
                .put("assets", assets.folder());
        assets.hashes().forEach(edition.putObject("hashes")::put);
        script = "const EDITION = " + edition + ";\n" + assets.text("service-worker.js");
    }

    @Override
    public void handle(Context request) {
        EtagResponse.send(request.contentType("text/javascript; charset=utf-8"), script);
    }
}
