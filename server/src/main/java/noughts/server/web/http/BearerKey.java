package noughts.server.web.http;

import io.javalin.http.Context;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads the key in a request's {@code Authorization} header. */
final class BearerKey {
    private static final Pattern HEADER = Pattern.compile("Bearer +(\\S+)", Pattern.CASE_INSENSITIVE);

    private BearerKey() {}

    /** A malformed key counts as no key. */
    static @Nullable Key keyOf(Context request) {
        Matcher header = HEADER.matcher(Objects.toString(request.header("Authorization"), ""));
        try {
            return header.matches() ? Key.of(header.group(1)) : null;
        } catch (Refusal malformed) {
            return null;
        }
    }
}
