package noughts.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;

/** JSON for tests, written with single quotes and bare field names. */
public final class Jsons {
    private static final ObjectMapper MAPPER = new ObjectMapper()
            .enable(JsonParser.Feature.ALLOW_SINGLE_QUOTES, JsonParser.Feature.ALLOW_UNQUOTED_FIELD_NAMES);

    private Jsons() {}

    public static JsonNode json(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ObjectNode object(String fields) {
        return (ObjectNode) json("{" + fields + "}");
    }

    /** Asserts that the message has at least these fields, at any depth. */
    public static void assertHas(JsonNode actual, String fields) {
        JsonNode expected = object(fields);
        assertThat(trimmed(actual, expected)).as("%s", actual).isEqualTo(expected);
    }

    public static boolean has(JsonNode actual, String fields) {
        JsonNode expected = object(fields);
        return trimmed(actual, expected).equals(expected);
    }

    private static JsonNode trimmed(JsonNode actual, JsonNode like) {
        if (!like.isObject() || !actual.isObject()) {
            return actual;
        }
        ObjectNode kept = MAPPER.createObjectNode();
        like.properties()
                .forEach(field -> kept.set(field.getKey(), trimmed(actual.path(field.getKey()), field.getValue())));
        return kept;
    }
}
