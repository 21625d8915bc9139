package noughts.server.web.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noughts.server.common.Name;

/** The words of one language, for link previews and pushes. */
final class Catalogue {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final Pattern TRAIT_AND_ANIMAL = Pattern.compile("(\\w+) (\\w+)( \\d+)?");

    private final ObjectNode words;

    Catalogue(String pageJson, String previewJson) {
        words = read(pageJson).setAll(read(previewJson));
    }

    boolean has(String key) {
        return words.has(key);
    }

    String text(String key) {
        return words.required(key).asText();
    }

    /** Fills the placeholders in one pass, so that a name which looks like one stays a name. */
    String text(String key, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(text(key))
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)), key)));
    }

    /** A generated name is translated as the page does it, and any other stays as it was typed. */
    String name(Name name) {
        Matcher parts = TRAIT_AND_ANIMAL.matcher(name.value());
        if (!parts.matches() || !Name.GENERATED.contains(new Name(parts.group(1) + " " + parts.group(2)))) {
            return name.value();
        }
        // A trait has a form for each gender that its language needs, and the animal picks one.
        String[] forms =
                text("trait." + parts.group(1).toLowerCase(Locale.ROOT)).split("/", -1);
        Map<String, String> traits = Map.of("trait", forms[0], "trait2", form(forms, 1), "trait3", form(forms, 2));
        return text("animal." + parts.group(2).toLowerCase(Locale.ROOT), traits)
                + Objects.requireNonNullElse(parts.group(3), "");
    }

    private static String form(String[] forms, int index) {
        return forms[index < forms.length ? index : 0];
    }

    private static ObjectNode read(String json) {
        try {
            return MAPPER.readValue(json, ObjectNode.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
