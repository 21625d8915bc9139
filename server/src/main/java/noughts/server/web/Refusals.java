package noughts.server.web;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import noughts.server.lobby.Refusal;
import noughts.server.protocol.ToClient;

/** Counts refusals, and puts them into words for HTTP and for sockets. */
final class Refusals {
    private final Map<Refusal.Reason, Counter> counters = new EnumMap<>(Refusal.Reason.class);

    Refusals(MeterRegistry meters) {
        for (Refusal.Reason reason : Refusal.Reason.values()) {
            counters.put(
                    reason,
                    Counter.builder("noughts.refusals")
                            .description("Errors sent to clients")
                            .tag("code", reason.name().toLowerCase(Locale.ROOT))
                            .register(meters));
        }
    }

    static HttpStatus status(Refusal refusal) {
        return switch (refusal.reason()) {
            case LOBBY_NOT_FOUND -> HttpStatus.NOT_FOUND;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case FULL, UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.BAD_REQUEST;
        };
    }

    byte[] message(Refusal refusal) {
        count(refusal);
        return ToClient.error(refusal);
    }

    void answer(Context request, Refusal refusal) {
        answer(request, refusal, status(refusal));
    }

    void answer(Context request, Refusal refusal, HttpStatus status) {
        count(refusal);
        if (status == HttpStatus.TOO_MANY_REQUESTS || status == HttpStatus.SERVICE_UNAVAILABLE) {
            request.header("Retry-After", "5");
        }
        request.status(status)
                .contentType("application/problem+json")
                .result(ToClient.problem(refusal, status.getCode(), status.getMessage()));
    }

    void count(Refusal refusal) {
        requireNonNull(counters.get(refusal.reason())).increment();
    }
}
