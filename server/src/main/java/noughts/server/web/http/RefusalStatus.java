package noughts.server.web.http;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import io.javalin.http.HttpStatus;
import noughts.server.common.Refusal;

/** The HTTP status of each refusal. */
final class RefusalStatus {
    private RefusalStatus() {}

    static HttpStatus of(Refusal refusal) {
        return switch (refusal.reason()) {
            case LOBBY_NOT_FOUND -> HttpStatus.NOT_FOUND;
            case NOT_SEATED, NOT_ALLOWED -> HttpStatus.FORBIDDEN;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case FULL, UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.BAD_REQUEST;
        };
    }
}
