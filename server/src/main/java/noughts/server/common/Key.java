package noughts.server.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.util.Base64;
import java.util.regex.Pattern;

/** A player's secret, known here only by its SHA-256 hash. The secret is random, so it needs no salt. */
public record Key(String hash) {
    /**
     * A nested class, so that the browser's engine, which reads no secrets, doesn't have to include regular
     * expressions.
     */
    private static final class Secret {
        static final Pattern SHAPE = Pattern.compile("[A-Za-z0-9_-]{22,128}");
    }

    public static Key of(String secret) throws Refusal {
        BAD_REQUEST.unless(Secret.SHAPE.matcher(secret).matches(), "key must be 22 to 128 characters from A-Za-z0-9_-");
        return new Key(Base64.getUrlEncoder().withoutPadding().encodeToString(Sha256.of(secret.getBytes(UTF_8))));
    }
}
