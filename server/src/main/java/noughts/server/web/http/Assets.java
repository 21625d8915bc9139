package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.MimeTypes;

/** The page's files, held in memory and addressed by a hash of their content, so that they can be cached for ever. */
public final class Assets {
    private final SortedMap<String, byte[]> files = Resources.under("web-static");
    private final Map<String, byte[]> gzipped = new ConcurrentHashMap<>();
    private final String build;

    public Assets() {
        var everything = new ByteArrayOutputStream();
        files.forEach((name, content) -> {
            everything.writeBytes((name + " " + content.length + " ").getBytes(UTF_8));
            everything.writeBytes(content);
        });
        build = fingerprint(everything.toByteArray());
    }

    /** Changes whenever any file does. */
    public String build() {
        return build;
    }

    static String fingerprint(byte[] content) {
        return UUID.nameUUIDFromBytes(content).toString().replace("-", "").substring(0, 12);
    }

    String text(String name) {
        return new String(requireNonNull(files.get(name), name), UTF_8);
    }

    void serve(Context request) {
        String name = request.pathParam("file");
        byte[] content = files.get(name);
        if (content == null || name.endsWith(".html")) {
            request.status(HttpStatus.NOT_FOUND);
            return;
        }
        // In a rolling upgrade a page can ask the wrong node. It gets what there is, but must not keep it.
        if (request.pathParam("build").equals(build)) {
            request.header("Cache-Control", "public, max-age=31536000, immutable");
        }
        String type = Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), "text/plain");
        request.contentType(type.startsWith("text/") ? type + "; charset=utf-8" : type);
        if (type.equals("image/png")) {
            request.result(content);
        } else {
            Gzip.send(request, content, () -> gzipped.computeIfAbsent(name, same -> Gzip.compress(content)));
        }
    }
}
