package noughts.server.web.http;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Compresses an answer for clients that ask. Javalin would skip small ones, and compress assets anew each time. */
final class Compression {
    private static final Pattern GZIP = accepting("gzip");
    private static final Pattern BROTLI = accepting("br");

    private Compression() {}

    static void send(Context request, byte[] content) {
        send(request, content, null, () -> gzip(content));
    }

    /** Browsers ask for Brotli only over https or on localhost. */
    static void send(Context request, byte[] content, byte @Nullable [] brotli, Supplier<byte[]> gzipped) {
        request.res().addHeader("Vary", "Accept-Encoding");
        String accepted = Objects.toString(request.header("Accept-Encoding"), "");
        if (brotli != null && BROTLI.matcher(accepted).find()) {
            request.header("Content-Encoding", "br").result(brotli);
        } else if (GZIP.matcher(accepted).find()) {
            request.header("Content-Encoding", "gzip").result(gzipped.get());
        } else {
            request.result(content);
        }
    }

    private static Pattern accepting(String encoding) {
        return Pattern.compile("(?i)\\b" + encoding + "\\b(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))");
    }

    static byte[] gzip(byte[] content) {
        var compressed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(compressed)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }
}
