package noughts.server.store.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import noughts.server.store.Encoded;

/** Writes and reads the records of one stored format as JSON. A field that they don't have counts as damage. */
record RowJson(int format) {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    Encoded encode(Record data) {
        try {
            return new Encoded(format, MAPPER.writeValueAsString(data));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T> T decode(Encoded content, Class<T> type) {
        if (content.format() != format) {
            throw new IllegalStateException(
                    "it is stored in format " + content.format() + ", which needs a newer Noughts");
        }
        try {
            return MAPPER.readValue(content.data(), type);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("its stored form is damaged", e);
        }
    }

    static <A, B> List<B> each(List<A> items, Function<A, B> convert) {
        var converted = new ArrayList<B>(items.size());
        items.forEach(item -> converted.add(convert.apply(item)));
        return List.copyOf(converted);
    }
}
