package noughts.server.protocol;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes JSON to a {@link JsonSink}, with one call for each field. */
final class JsonWriter {
    /** Writes the fields of an object. */
    interface Body {
        void write() throws IOException;
    }

    interface BodyOf<T> {
        void write(JsonWriter json, T value) throws IOException;
    }

    interface Document {
        void write(JsonWriter json) throws IOException;
    }

    private final JsonSink out;

    private JsonWriter(JsonSink out) {
        this.out = out;
    }

    static byte[] of(Document document) {
        return JacksonSink.bytesOf(document);
    }

    static void write(JsonSink out, Document document) throws IOException {
        out.startObject();
        document.write(new JsonWriter(out));
        out.endObject();
    }

    void put(String field, @Nullable String text) throws IOException {
        out.field(field);
        out.text(text);
    }

    void put(String field, @Nullable Enum<?> word) throws IOException {
        put(field, word == null ? null : Spelling.of(word));
    }

    void put(String field, long number) throws IOException {
        out.field(field);
        out.number(number);
    }

    void put(String field, boolean flag) throws IOException {
        out.field(field);
        out.flag(flag);
    }

    void putOrNull(String field, @Nullable Number number) throws IOException {
        if (number == null) {
            putNull(field);
        } else {
            put(field, number.longValue());
        }
    }

    void putNull(String field) throws IOException {
        out.field(field);
        out.text(null);
    }

    void cells(String field, List<Integer> cells) throws IOException {
        out.field(field);
        array(cells);
    }

    void lines(String field, List<List<Integer>> lines) throws IOException {
        out.field(field);
        out.startArray();
        for (List<Integer> line : lines) {
            array(line);
        }
        out.endArray();
    }

    void object(String field, Body body) throws IOException {
        out.field(field);
        out.startObject();
        body.write();
        out.endObject();
    }

    <T> void objectOrNull(String field, @Nullable T value, BodyOf<T> body) throws IOException {
        if (value == null) {
            putNull(field);
        } else {
            object(field, () -> body.write(this, value));
        }
    }

    <T> void objects(String field, List<T> values, BodyOf<T> body) throws IOException {
        out.field(field);
        array(values, body);
    }

    private <T> void array(List<T> values, BodyOf<T> body) throws IOException {
        out.startArray();
        for (T value : values) {
            out.startObject();
            body.write(this, value);
            out.endObject();
        }
        out.endArray();
    }

    private void array(List<Integer> cells) throws IOException {
        out.startArray();
        for (int cell : cells) {
            out.number(cell);
        }
        out.endArray();
    }
}
