package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import noughts.server.store.rows.Row.Encoded;

/**
 * Writes and reads this package's records as JSON. A field that a record doesn't have counts as damage.
 *
 * <p>The names of the records' fields, and of the enum constants in them, are in people's databases. To add an optional
 * field, add a nullable component and raise {@link #FORMAT}. Any other change also needs a step in {@link Upgrades}.
 */
final class RowJson {
    /** The format of everything that is written. */
    static final int FORMAT = 7;

    private static final ObjectMapper MAPPER =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    /** Rewrites JSON of an earlier format, in place, into today's. */
    interface Upgrade {
        void apply(int format, ObjectNode row);
    }

    private RowJson() {}

    static Encoded encode(Record data) {
        try {
            return new Encoded(FORMAT, MAPPER.writeValueAsString(data));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a record that has had the same fields in every format. */
    static <T> T decode(Encoded content, Class<T> type) {
        return decode(content, type, (format, row) -> {});
    }

    static <T> T decode(Encoded content, Class<T> type, Upgrade upgrade) {
        if (content.format() > FORMAT) {
            throw new IllegalStateException(
                    "it is stored in format " + content.format() + ", which needs a newer Noughts");
        }
        try {
            if (content.format() == FORMAT) {
                return MAPPER.readValue(content.data(), type);
            }
            ObjectNode row = MAPPER.readValue(content.data(), ObjectNode.class);
            upgrade.apply(content.format(), row);
            return MAPPER.treeToValue(row, type);
        } catch (JsonProcessingException | RuntimeException e) {
            // The cause's message can quote what people typed, and this one is logged.
            throw new IllegalStateException("its stored form is damaged", e);
        }
    }

    static <A, B> List<B> each(List<A> items, Function<A, B> convert) {
        var converted = new ArrayList<B>(items.size());
        items.forEach(item -> converted.add(convert.apply(item)));
        return List.copyOf(converted);
    }
}
