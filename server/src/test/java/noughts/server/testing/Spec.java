package noughts.server.testing;

import static noughts.server.testing.StrictSchemas.compile;
import static noughts.server.testing.StrictSchemas.faults;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.networknt.schema.Schema;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import noughts.server.TestServer;

/**
 * Checks frames and responses against the API documents that a server serves. A field that they leave out is a fault.
 */
public final class Spec {
    private static final Pattern DESCRIBED = Pattern.compile("/api/.*|/healthz|/readyz|/metrics");
    private static Spec served;

    private final JsonNode openApi;
    private final Map<String, Map<String, Schema>> framesByKind;
    private final Map<JsonNode, Schema> bodies = new ConcurrentHashMap<>();

    private Spec(JsonNode openApi, JsonNode asyncApi) {
        this.openApi = openApi;
        framesByKind = Map.of(
                "lobbies", framesOf(asyncApi, "sendToClient"),
                "rooms", framesOf(asyncApi, "sendToRoomClient"),
                "seek", framesOf(asyncApi, "sendToSeeker"));
    }

    private static Map<String, Schema> framesOf(JsonNode asyncApi, String operation) {
        var frames = new HashMap<String, Schema>();
        for (JsonNode message : asyncApi.at("/operations/" + operation + "/messages")) {
            JsonNode payload = resolve(asyncApi, message).get("payload");
            frames.put(resolve(asyncApi, payload).at("/properties/type/const").asText(), compile(asyncApi, payload));
        }
        return frames;
    }

    /** Every server has the same ones, so only the first is asked. */
    public static synchronized Spec servedAt(URI api) {
        if (served == null) {
            served = new Spec(fetch(api.resolve("openapi.json")), fetch(api.resolve("asyncapi.json")));
        }
        return served;
    }

    public List<String> faultsOfFrame(String path, JsonNode frame) {
        Map<String, Schema> frames = framesByKind.get(path.replaceFirst("/api/v1/(\\w+)/.*", "$1"));
        Schema schema = frames.get(frame.path("type").asText());
        return schema == null ? List.of("no such message: " + frame) : faults(schema, frame);
    }

    public List<String> faultsOf(HttpResponse<String> answer) {
        String path = answer.uri().getRawPath();
        if (!DESCRIBED.matcher(path).matches()) {
            return List.of();
        }
        JsonNode operation = operation(answer.request().method(), path);
        if (operation.isMissingNode()) {
            return Set.of(404, 405).contains(answer.statusCode()) ? List.of() : List.of("no such operation");
        }
        JsonNode response = resolve(openApi, operation.at("/responses/" + answer.statusCode()));
        if (response.isMissingNode() || !response.has("content")) {
            return response.isMissingNode() ? List.of("no such status") : List.of();
        }
        String type = answer.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
        JsonNode schema = response.get("content").path(type).path("schema");
        if (schema.isMissingNode()) {
            return List.of("no such content type: " + type);
        }
        return type.endsWith("json")
                ? faults(bodies.computeIfAbsent(schema, first -> compile(openApi, first)), Jsons.json(answer.body()))
                : List.of();
    }

    private JsonNode operation(String method, String path) {
        return openApi.get("paths").properties().stream()
                .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findAny()
                .orElse(MissingNode.getInstance());
    }

    private static JsonNode resolve(JsonNode document, JsonNode part) {
        return part.has("$ref") ? document.at(part.get("$ref").asText().substring(1)) : part;
    }

    private static JsonNode fetch(URI uri) {
        return Jsons.json(Wait.await(TestServer.HTTP.sendAsync(
                        HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString()))
                .body());
    }
}
