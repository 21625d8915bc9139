package noughts.server.common;

import static java.util.Objects.requireNonNull;

/**
 * Why a request was refused, with a stable code for programs and a message for people. A refused request changes
 * nothing.
 */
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
            return new Refusal(this, message, Cause.REQUEST);
        }

        public void unless(boolean allowed, String message) throws Refusal {
            if (!allowed) {
                throw because(message);
            }
        }
    }

    private enum Cause {
        REQUEST,
        ANOTHER_KIND,
        OUTAGE
    }

    private final Reason reason;
    private final Cause cause;

    private Refusal(Reason reason, String message, Cause cause) {
        // A refusal is an expected answer, so it needs no stack trace.
        super(message, null, false, false);
        this.reason = reason;
        this.cause = cause;
    }

    public static Refusal lobbyNotFound() {
        return Reason.LOBBY_NOT_FOUND.because("no lobby has this code; it may have expired or been deleted");
    }

    public static Refusal anotherKind(String wanted) {
        return new Refusal(Reason.LOBBY_NOT_FOUND, "this code is not that of a " + wanted, Cause.ANOTHER_KIND);
    }

    public static Refusal tooManyUnknownCodes() {
        return Reason.RATE_LIMITED.because("too many unknown codes from this address; wait a minute");
    }

    public static Refusal unavailable() {
        return outage("the server can't reach its store; try again shortly");
    }

    public static Refusal outage(String message) {
        return new Refusal(Reason.UNAVAILABLE, message, Cause.OUTAGE);
    }

    /** Whether the server or its store failed. It is false for a lobby that is only busy. */
    public boolean isOutage() {
        return cause == Cause.OUTAGE;
    }

    /** Whether the code exists but is of another kind, such as a room's where a lobby's was wanted. */
    public boolean isAnotherKind() {
        return cause == Cause.ANOTHER_KIND;
    }

    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
