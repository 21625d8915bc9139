package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import noughts.server.common.Key;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.state.ChatContent;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object, read strictly: nothing is coerced, and each refusal names its field. The browser's engine uses it
 * too, so it holds plain maps, lists, strings, numbers and booleans, and not Jackson's nodes.
 */
public final class Fields {
    /** Reads the strings whose checks need SHA-256 or Unicode tables, which the browser's engine doesn't have. */
    public interface TextParser {
        Key key(Fields fields) throws Refusal;

        /** Null for a blank name. */
        @Nullable
        Name name(String typed, String field) throws Refusal;

        ChatContent chat(String typed) throws Refusal;
    }

    private final Map<?, ?> object;
    private final TextParser parser;
    private final String path;

    public Fields(Map<?, ?> object, TextParser parser) {
        this(object, parser, "");
    }

    private Fields(Map<?, ?> object, TextParser parser, String path) {
        this.object = object;
        this.parser = parser;
        this.path = path;
    }

    static Fields parse(String json) throws Refusal {
        return new Fields(ClientJson.object(json), new ClientJson());
    }

    public boolean has(String field) {
        return object.containsKey(field);
    }

    public String text(String field) throws Refusal {
        return (String) get(field, value -> value instanceof String, "a string");
    }

    /** Reads text that a person typed. It returns an empty string if typed text isn't allowed. */
    String typed(String field, boolean allowed) throws Refusal {
        String text = text(field);
        return allowed ? text : "";
    }

    /** English, if the field is left out. */
    Language language(String field) throws Refusal {
        return has(field) ? Language.of(text(field)) : Language.EN;
    }

    TextParser parser() {
        return parser;
    }

    public boolean flag(String field) throws Refusal {
        return (Boolean) get(field, value -> value instanceof Boolean, "true or false");
    }

    long count(String field) throws Refusal {
        return ((Number) get(field, Fields::isCount, "a whole number, 0 or more")).longValue();
    }

    public int number(String field) throws Refusal {
        return number(field, any -> true, "a whole number");
    }

    int number(String field, IntPredicate allowed, String expected) throws Refusal {
        return (Integer) get(field, value -> value instanceof Integer number && allowed.test(number), expected);
    }

    List<Integer> numbers(String field) throws Refusal {
        var numbers = new ArrayList<Integer>();
        for (Object each : list(field, value -> value instanceof Integer, "a list of whole numbers")) {
            numbers.add((Integer) each);
        }
        return numbers;
    }

    List<String> texts(String field) throws Refusal {
        var texts = new ArrayList<String>();
        for (Object each : list(field, value -> value instanceof String, "a list of strings")) {
            texts.add((String) each);
        }
        return texts;
    }

    /** Whether the field is there, and is null. */
    boolean isNull(String field) {
        return has(field) && object.get(field) == null;
    }

    public <E extends Enum<E>> E word(String field, Class<E> type) throws Refusal {
        return Spelling.read(path + field, object.get(field) instanceof String word ? word : null, type);
    }

    <E extends Enum<E>> E wordOr(String field, E fallback) throws Refusal {
        return has(field) ? word(field, fallback.getDeclaringClass()) : fallback;
    }

    public Fields object(String field) throws Refusal {
        return nested(field, get(field, value -> value instanceof Map, "an object"));
    }

    public List<Fields> objects(String field) throws Refusal {
        var objects = new ArrayList<Fields>();
        for (Object each : list(field, value -> value instanceof Map, "a list of objects")) {
            objects.add(nested(field, each));
        }
        return objects;
    }

    private Fields nested(String field, Object value) {
        return new Fields((Map<?, ?>) value, parser, path + field + ".");
    }

    private List<?> list(String field, Predicate<Object> valid, String expected) throws Refusal {
        var list = (List<?>) get(field, value -> value instanceof List, expected);
        for (Object each : list) {
            if (!valid.test(each)) {
                throw mustBe(field, expected);
            }
        }
        return list;
    }

    private Object get(String field, Predicate<Object> valid, String expected) throws Refusal {
        Object value = object.get(field);
        if (value == null || !valid.test(value)) {
            throw mustBe(field, expected);
        }
        return value;
    }

    private Refusal mustBe(String field, String expected) {
        return BAD_REQUEST.because(path + field + " must be " + expected);
    }

    private static boolean isCount(Object value) {
        return (value instanceof Integer || value instanceof Long) && ((Number) value).longValue() >= 0;
    }
}
