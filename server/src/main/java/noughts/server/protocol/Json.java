package noughts.server.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import noughts.engine.Line;
import org.jspecify.annotations.Nullable;

/** Jackson's streaming writer, with one call for each field. */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    /** Writes the fields of an object. */
    interface Body {
        void write() throws IOException;
    }

    interface BodyOf<T> {
        void write(Json json, T value) throws IOException;
    }

    interface Document {
        void write(Json json) throws IOException;
    }

    private final JsonGenerator out;

    private Json(JsonGenerator out) {
        this.out = out;
    }

    static byte[] of(Document document) {
        var text = new ByteArrayOutputStream(0);
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            out.writeStartObject();
            document.write(new Json(out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toByteArray();
    }

    void put(String field, @Nullable String text) throws IOException {
        out.writeStringField(field, text);
    }

    void put(String field, @Nullable Enum<?> word) throws IOException {
        put(field, word == null ? null : Spelling.of(word));
    }

    void put(String field, long number) throws IOException {
        out.writeNumberField(field, number);
    }

    void put(String field, boolean flag) throws IOException {
        out.writeBooleanField(field, flag);
    }

    void putOrNull(String field, @Nullable Number number) throws IOException {
        out.writeObjectField(field, number);
    }

    void cells(String field, List<Integer> cells) throws IOException {
        out.writeFieldName(field);
        array(cells);
    }

    void lines(String field, List<Line> lines) throws IOException {
        out.writeArrayFieldStart(field);
        for (Line line : lines) {
            array(line.cells());
        }
        out.writeEndArray();
    }

    void object(String field, Body body) throws IOException {
        out.writeObjectFieldStart(field);
        body.write();
        out.writeEndObject();
    }

    <T> void objectOrNull(String field, @Nullable T value, BodyOf<T> body) throws IOException {
        if (value == null) {
            out.writeNullField(field);
        } else {
            object(field, () -> body.write(this, value));
        }
    }

    <T> void objects(String field, List<T> values, BodyOf<T> body) throws IOException {
        out.writeFieldName(field);
        array(values, body);
    }

    <T> void rowsOfObjects(String field, List<List<T>> rows, BodyOf<T> body) throws IOException {
        out.writeArrayFieldStart(field);
        for (List<T> row : rows) {
            array(row, body);
        }
        out.writeEndArray();
    }

    /** Each value as its own text, or null. */
    void texts(String field, List<? extends @Nullable Object> values) throws IOException {
        out.writeArrayFieldStart(field);
        for (Object value : values) {
            out.writeString(value == null ? null : value.toString());
        }
        out.writeEndArray();
    }

    private <T> void array(List<T> values, BodyOf<T> body) throws IOException {
        out.writeStartArray();
        for (T value : values) {
            out.writeStartObject();
            body.write(this, value);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void array(List<Integer> cells) throws IOException {
        out.writeStartArray();
        for (int cell : cells) {
            out.writeNumber(cell);
        }
        out.writeEndArray();
    }
}
