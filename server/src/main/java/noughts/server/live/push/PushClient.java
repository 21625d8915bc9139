package noughts.server.live.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import com.interaso.webpush.VapidKeys;
import com.interaso.webpush.WebPush;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.PushSubscription;
import noughts.server.common.Refusal;
import noughts.server.common.Sha256;
import noughts.server.live.async.Time;
import noughts.server.store.PushStore.SigningKey;

/** Encrypts, signs and posts pushes, as RFC 8030, 8291 and 8292 describe. Only one thread may use it. */
final class PushClient {
    /** How long a service keeps a push for a device that is off. */
    static final Duration TIME_TO_LIVE = Duration.ofDays(3);

    static final long TIMEOUT_MS = 10_000;

    private static final int LONGEST_TOPIC = 32;
    /** A token is valid for 12 hours, and Apple asks for no more than one an hour. */
    private static final long RENEW_TOKENS_MS = Duration.ofHours(6).toMillis();

    private static final int MOST_TOKENS = 1000;
    private static final Base64.Encoder BASE64URL = Base64.getUrlEncoder().withoutPadding();

    private record TokenFor(String origin, String contact) {}

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(Duration.ofMillis(TIMEOUT_MS))
            .build();
    private final Map<TokenFor, String> tokens = new HashMap<>();
    private final VapidKeys keys;
    private final Time time;
    private long tokensSince;

    PushClient(SigningKey key, Time time) {
        keys = VapidKeys.fromUncompressedBytes(key.publicKey(), key.privateKey());
        this.time = time;
    }

    static SigningKey generateKey() {
        VapidKeys keys = VapidKeys.generate();
        return new SigningKey(
                BASE64URL.encodeToString(keys.getApplicationServerKey()),
                BASE64URL.encodeToString(keys.getPrivateKey().getS().toByteArray()));
    }

    /** Only encrypting shows whether a browser's key is a point on the curve. */
    void requireUsableKeys(PushSubscription to) throws Refusal {
        try {
            encrypt(to, new byte[0]);
        } catch (Exception e) {
            // The library is in Kotlin, which throws checked exceptions without declaring them.
            throw BAD_REQUEST.because("keys.p256dh must be a P-256 public key");
        }
    }

    /** The result fails if the whole answer doesn't come in time. */
    CompletableFuture<HttpResponse<Void>> post(PushSubscription to, Code lobby, byte[] message) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(to.endpoint()))
                .POST(HttpRequest.BodyPublishers.ofByteArray(encrypt(to, message)));
        webPush(to)
                .getHeadersWithToken(token(to), (int) TIME_TO_LIVE.toSeconds(), topic(to, lobby), WebPush.Urgency.High)
                .forEach(request::header);
        CompletableFuture<HttpResponse<Void>> answer =
                http.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding());
        Time.Timer deadline = time.after(TIMEOUT_MS, () -> answer.cancel(true));
        return answer.whenComplete((response, failure) -> deadline.cancel());
    }

    private byte[] encrypt(PushSubscription to, byte[] message) {
        Base64.Decoder decoder = Base64.getUrlDecoder();
        return webPush(to).getBody(message, decoder.decode(to.p256dh()), decoder.decode(to.auth()));
    }

    private String token(PushSubscription to) {
        if (Math.abs(time.wallClock() - tokensSince) > RENEW_TOKENS_MS || tokens.size() >= MOST_TOKENS) {
            tokens.clear();
            tokensSince = time.wallClock();
        }
        return tokens.computeIfAbsent(
                new TokenFor(to.origin(), to.contact()),
                wanted -> webPush(to)
                        .getToken(to.origin(), (int) Duration.ofHours(12).toSeconds()));
    }

    private WebPush webPush(PushSubscription to) {
        return new WebPush(to.contact(), keys);
    }

    /** A push replaces an undelivered one with the same topic. The service can read it, so it hides the lobby's code. */
    private static String topic(PushSubscription to, Code lobby) {
        return BASE64URL
                .encodeToString(Sha256.of((to.auth() + lobby).getBytes(UTF_8)))
                .substring(0, LONGEST_TOPIC);
    }
}
