package noughts.server.live.push;

import java.net.http.HttpResponse;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a push service's answer means for the notice and its subscription. */
enum PushOutcome {
    SENT,
    /** The subscription has ended. */
    GONE,
    /** The service is busy, broken or silent, so the notice is tried again. */
    FAILED,
    /** The service has redirected or rejected the request, and would do so again. */
    REFUSED;

    private static final long FIRST_WAIT_MS = 2000;
    private static final long LONGEST_WAIT_MS = TimeUnit.HOURS.toMillis(1);

    /** {@code answer} is null if none came. */
    static PushOutcome of(@Nullable HttpResponse<?> answer) {
        if (answer == null) {
            return FAILED;
        }
        int status = answer.statusCode();
        if (status == 404 || status == 410) {
            return GONE;
        }
        if (status == 408 || status == 429 || status >= 500) {
            return FAILED;
        }
        return status / 100 == 2 ? SENT : REFUSED;
    }

    /** The wait doubles with each failure, and is longer still if the service asks for that. */
    static long retryInMs(@Nullable HttpResponse<?> answer, int earlierFailures, long wallClock) {
        long doubled = (long) Math.min(FIRST_WAIT_MS * Math.pow(2, earlierFailures), (double) LONGEST_WAIT_MS);
        long asked = answer == null
                ? 0
                : answer.headers()
                        .firstValue("Retry-After")
                        .map(header -> askedMs(header, wallClock))
                        .orElse(0L);
        return Math.max(doubled, Math.min(asked, PushClient.TIME_TO_LIVE.toMillis()));
    }

    /** The header holds either seconds or a date. */
    private static long askedMs(String retryAfter, long wallClock) {
        if (retryAfter.matches("\\d{1,12}")) {
            return TimeUnit.SECONDS.toMillis(Long.parseLong(retryAfter));
        }
        try {
            return ZonedDateTime.parse(retryAfter, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant()
                            .toEpochMilli()
                    - wallClock;
        } catch (DateTimeParseException e) {
            return 0;
        }
    }
}
