package noughts.server.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Writes a document as UTF-8, with Jackson's streaming writer. */
record JacksonSink(JsonGenerator out) implements JsonSink {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    static byte[] bytesOf(JsonWriter.Document document) {
        var text = new ByteArrayOutputStream(0);
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            JsonWriter.write(new JacksonSink(out), document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toByteArray();
    }

    @Override
    public void startObject() throws IOException {
        out.writeStartObject();
    }

    @Override
    public void endObject() throws IOException {
        out.writeEndObject();
    }

    @Override
    public void startArray() throws IOException {
        out.writeStartArray();
    }

    @Override
    public void endArray() throws IOException {
        out.writeEndArray();
    }

    @Override
    public void field(String name) throws IOException {
        out.writeFieldName(name);
    }

    @Override
    public void text(@Nullable String text) throws IOException {
        out.writeString(text);
    }

    @Override
    public void number(long number) throws IOException {
        out.writeNumber(number);
    }

    @Override
    public void flag(boolean flag) throws IOException {
        out.writeBoolean(flag);
    }
}
