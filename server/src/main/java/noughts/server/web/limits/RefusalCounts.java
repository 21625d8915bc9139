package noughts.server.web.limits;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import noughts.server.common.Refusal;

/** Counts the errors sent to clients, by their code. */
public final class RefusalCounts {
    private final Map<Refusal.Reason, Counter> counters = new EnumMap<>(Refusal.Reason.class);

    public RefusalCounts(MeterRegistry meters) {
        for (Refusal.Reason reason : Refusal.Reason.values()) {
            counters.put(
                    reason,
                    Counter.builder("noughts.refusals")
                            .description("Errors sent to clients")
                            .tag("code", reason.name().toLowerCase(Locale.ROOT))
                            .register(meters));
        }
    }

    public void count(Refusal refusal) {
        requireNonNull(counters.get(refusal.reason())).increment();
    }
}
