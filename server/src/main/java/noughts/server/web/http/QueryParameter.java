package noughts.server.web.http;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import io.javalin.http.Context;
import java.util.List;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads a request's query. */
final class QueryParameter {
    private QueryParameter() {}

    /** Javalin drops a value that it can't decode, which would then pass for a missing one. */
    static @Nullable String value(Context request, String name) throws Refusal {
        List<String> values = request.queryParamMap().get(name);
        BAD_REQUEST.unless(values == null || values.size() == 1, name + " must be given once, and percent-encoded");
        return values == null ? null : values.get(0);
    }
}
