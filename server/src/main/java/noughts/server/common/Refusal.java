package noughts.server.common;

import static java.util.Objects.requireNonNull;

/** A request that changes nothing, with a stable code for programs and a message for people. */
public final class Refusal extends Exception {
    /** The codes, in the order in which they are checked. */
    public enum Reason {
        TOO_LARGE,
        RATE_LIMITED,
        BAD_REQUEST,
        BAD_NAME,
        LOBBY_NOT_FOUND,
        FULL,
        NOT_SEATED,
        SEAT_TAKEN,
        STALE_TURN,
        WRONG_PHASE,
        NOT_YOUR_TURN,
        CELL_TAKEN,
        TOO_EARLY,
        NOT_ALLOWED,
        UNAVAILABLE;

        public Refusal because(String message) {
            return new Refusal(this, message, false);
        }

        public void unless(boolean allowed, String message) throws Refusal {
            if (!allowed) {
                throw because(message);
            }
        }
    }

    private final Reason reason;
    private final boolean outage;

    private Refusal(Reason reason, String message, boolean outage) {
        // An answer and not a fault, so it needs no stack trace.
        super(message, null, false, false);
        this.reason = reason;
        this.outage = outage;
    }

    public static Refusal lobbyNotFound() {
        return Reason.LOBBY_NOT_FOUND.because("no lobby has this code; it may have expired or been deleted");
    }

    public static Refusal tooManyUnknownCodes() {
        return Reason.RATE_LIMITED.because("too many unknown codes from this address; wait a minute");
    }

    public static Refusal unavailable() {
        return outage("the server can't reach its store; try again shortly");
    }

    public static Refusal outage(String message) {
        return new Refusal(Reason.UNAVAILABLE, message, true);
    }

    /** Whether the server or its store failed. A lobby that is only busy has had no outage. */
    public boolean isOutage() {
        return outage;
    }

    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
