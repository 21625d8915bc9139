package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import noughts.server.common.Language;
import noughts.server.common.Refusal;

/** A JSON object, read strictly: nothing is coerced, and each refusal names its field. */
final class Fields {
    private static final int DEEPEST = 8;
    private static final ObjectReader READER = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxNumberLength(FromClient.MOST_BYTES)
                            .build())
                    .build())
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final JsonNode object;
    private final String path;

    private Fields(JsonNode object, String path) {
        this.object = object;
        this.path = path;
    }

    static Fields parse(String json) throws Refusal {
        try {
            JsonNode root = READER.readTree(json);
            BAD_REQUEST.unless(root.isObject(), "expected a JSON object");
            return new Fields(root, "");
        } catch (StreamConstraintsException e) {
            throw BAD_REQUEST.because("JSON must not be nested more than " + DEEPEST + " deep");
        } catch (JsonProcessingException e) {
            throw BAD_REQUEST.because("expected one well-formed JSON object, with no repeated field or trailing text");
        }
    }

    boolean has(String field) {
        return object.has(field);
    }

    String text(String field) throws Refusal {
        return get(field, JsonNode::isTextual, "a string").textValue();
    }

    /** Text that a person typed, which counts as blank where none is allowed. */
    String typed(String field, boolean allowed) throws Refusal {
        String text = text(field);
        return allowed ? text : "";
    }

    /** English, if the field is left out. */
    Language language(String field) throws Refusal {
        return has(field) ? Language.of(text(field)) : Language.EN;
    }

    boolean flag(String field) throws Refusal {
        return get(field, JsonNode::isBoolean, "true or false").booleanValue();
    }

    long count(String field) throws Refusal {
        return get(field, Fields::isCount, "a whole number, 0 or more").longValue();
    }

    int number(String field, IntPredicate allowed, String expected) throws Refusal {
        return get(field, node -> node.isInt() && allowed.test(node.intValue()), expected)
                .intValue();
    }

    List<Integer> numbers(String field) throws Refusal {
        Predicate<JsonNode> allInts =
                node -> node.isArray() && node.valueStream().allMatch(JsonNode::isInt);
        return get(field, allInts, "a list of whole numbers")
                .valueStream()
                .map(JsonNode::intValue)
                .toList();
    }

    <E extends Enum<E>> E word(String field, Class<E> type) throws Refusal {
        return Spelling.read(path + field, object.path(field).textValue(), type);
    }

    <E extends Enum<E>> E wordOr(String field, E fallback) throws Refusal {
        return has(field) ? word(field, fallback.getDeclaringClass()) : fallback;
    }

    Fields object(String field) throws Refusal {
        return new Fields(get(field, JsonNode::isObject, "an object"), path + field + ".");
    }

    private JsonNode get(String field, Predicate<JsonNode> valid, String expected) throws Refusal {
        JsonNode node = object.path(field);
        if (!valid.test(node)) {
            throw BAD_REQUEST.because(path + field + " must be " + expected);
        }
        return node;
    }

    private static boolean isCount(JsonNode node) {
        return node.isIntegralNumber() && node.canConvertToLong() && node.longValue() >= 0;
    }
}
