package noughts.server.live.async;

import java.util.concurrent.CompletionException;
import noughts.server.common.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Unwraps what made a future fail. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /** The refusal behind a failure. Anything else is our own fault, which is logged and never shown to a client. */
    public static Refusal refusal(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        LOG.error("Unexpected failure", failure);
        return Refusal.outage("something went wrong on the server");
    }

    /** For a failure that nobody waits for. A refusal needs no log. */
    public static void logIfUnexpected(Throwable failure) {
        refusal(failure);
    }
}
