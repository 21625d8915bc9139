package noughts.server.web.http;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Compresses an answer for clients that ask. Javalin would skip small ones, and compress assets anew each time. */
final class Gzip {
    private static final Pattern ACCEPTED = Pattern.compile("(?i)\\bgzip\\b(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))");

    private Gzip() {}

    static void send(Context request, byte[] content) {
        send(request, content, () -> compress(content));
    }

    static void send(Context request, byte[] content, Supplier<byte[]> compressed) {
        request.res().addHeader("Vary", "Accept-Encoding");
        String accepted = request.header("Accept-Encoding");
        if (accepted != null && ACCEPTED.matcher(accepted).find()) {
            request.header("Content-Encoding", "gzip").result(compressed.get());
        } else {
            request.result(content);
        }
    }

    static byte[] compress(byte[] content) {
        var compressed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(compressed)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }
}
