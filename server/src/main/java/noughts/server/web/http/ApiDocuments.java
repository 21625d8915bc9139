package noughts.server.web.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import noughts.server.web.proxy.Links;

/** The OpenAPI and AsyncAPI documents. Each is its own file with the shared schemas added. */
record ApiDocuments(Links links) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** Loaded on first use, so that start-up doesn't wait for it. */
    private static final class Packed {
        private static final Map<String, byte[]> FILES = PackedFiles.under("api");
        static final ObjectNode OPEN_API = withSchemas(FILES, "openapi.json");
        static final ObjectNode ASYNC_API = withSchemas(FILES, "asyncapi.json");
    }

    void openApi(Context request) throws IOException {
        ObjectNode spec = copyForSite(Packed.OPEN_API);
        spec.withObject("/servers/0").put("url", site(request).toString());
        send(request, spec);
    }

    void asyncApi(Context request) throws IOException {
        ObjectNode spec = copyForSite(Packed.ASYNC_API);
        URI site = site(request);
        ObjectNode server = spec.withObject("/servers/site")
                .put("host", site.getRawAuthority())
                .put("protocol", site.getScheme().equalsIgnoreCase("https") ? "wss" : "ws");
        if (!site.getRawPath().isEmpty()) {
            server.put("pathname", site.getRawPath());
        }
        send(request, spec);
    }

    /** Without its last slash, since the documents' paths begin with one. */
    private URI site(Context request) {
        return URI.create(links.root(request).value().replaceFirst("/$", ""));
    }

    /** Only the servers differ between requests, so the rest is shared. */
    private static ObjectNode copyForSite(ObjectNode spec) {
        ObjectNode copy = MAPPER.createObjectNode().setAll(spec);
        return copy.set("servers", spec.get("servers").deepCopy());
    }

    private static ObjectNode withSchemas(Map<String, byte[]> files, String outline) {
        try {
            var spec = (ObjectNode) MAPPER.readTree(files.get(outline));
            ObjectNode schemas = spec.withObject("/components/schemas");
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (file.getKey().startsWith("schemas/")) {
                    schemas.setAll((ObjectNode) MAPPER.readTree(file.getValue()));
                }
            }
            return spec;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void send(Context request, ObjectNode spec) throws IOException {
        Compression.send(request.contentType("application/json"), MAPPER.writeValueAsBytes(spec));
    }
}
