package noughts.server.protocol;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Receives a JSON document token by token. The server turns it into bytes, and the browser's engine into JavaScript
 * objects.
 */
public interface JsonSink {
    void startObject() throws IOException;

    void endObject() throws IOException;

    void startArray() throws IOException;

    void endArray() throws IOException;

    /** Names the value that comes next. */
    void field(String name) throws IOException;

    void text(@Nullable String text) throws IOException;

    void number(long number) throws IOException;

    void flag(boolean flag) throws IOException;
}
