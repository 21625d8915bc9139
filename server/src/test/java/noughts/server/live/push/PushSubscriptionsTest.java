package noughts.server.live.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.TestServer.ADA;
import static noughts.server.TestServer.BEN;
import static noughts.server.TestServer.CAL;
import static noughts.server.live.push.LoopbackService.put;
import static noughts.server.live.push.LoopbackService.subscription;
import static noughts.server.testing.Wait.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import noughts.server.testing.Databases;
import noughts.server.testing.OnBothDatabases;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PushSubscriptionsTest extends OnBothDatabases {
    private final LoopbackService service = new LoopbackService();
    private String code;

    @BeforeEach
    void allowTheService() {
        restart("--push-origins=" + service.origin());
        code = server.create("");
    }

    @AfterEach
    void closeTheService() {
        service.close();
    }

    @Test
    void theKeyOutlastsARestartAndIsHiddenWhilePushIsOff() {
        String key = server.api("site").get("pushKey").asText();
        assertThat(Base64.getUrlDecoder().decode(key)).hasSize(65);

        restart("--push-origins=none");
        assertThat(server.api("site").get("pushKey").isNull()).isTrue();
        assertThat(put(server, code, ADA, subscription(service.origin() + "/a")).statusCode())
                .isEqualTo(400);

        restart("--push-origins=" + service.origin());
        assertThat(server.api("site").get("pushKey").asText()).isEqualTo(key);
    }

    @Test
    void aSeatKeepsItsFourNewestAndOnlyThoseArePushedTo() throws SQLException {
        for (String path : List.of("/1", "/2", "/3", "/4", "/1", "/5")) {
            time.advance(100);
            service.subscribe(server, code, ADA, path);
        }
        assertThat(withdraw(ADA, service.origin() + "/4").statusCode()).isEqualTo(204);
        assertThat(subscriptions()).isEqualTo(3);

        server.enter(code, BEN).send("join", "").awaitState("phase: 'playing'");

        eventually(() -> {
            time.advance(1000);
            assertThat(service.paths()).containsExactlyInAnyOrder("/1", "/3", "/5");
        });
    }

    @Test
    void onlyASeatsOwnKeyChangesItsSubscriptions() throws SQLException {
        service.subscribe(server, code, ADA, "/ada");
        server.enter(code, BEN).send("join", "").awaitState("phase: 'playing'");

        assertThat(put(server, code, CAL, subscription(service.origin() + "/cal"))
                        .body())
                .contains("not_seated");
        assertThat(withdraw(CAL, service.origin() + "/ada").body()).contains("not_seated");
        assertThat(withdraw(BEN, service.origin() + "/ada").statusCode()).isEqualTo(204);

        assertThat(subscriptions()).isEqualTo(1);
    }

    @Test
    void subscriptionsGoWithTheirLobby() throws SQLException {
        service.subscribe(server, code, ADA, "/ada");

        server.delete(code, ADA);

        assertThat(subscriptions()).isZero();
        assertThat(put(server, code, ADA, subscription(service.origin() + "/ada"))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aBadSubscriptionIsRefusedWithItsCause() throws SQLException {
        String good = subscription(service.origin() + "/a");
        String offTheCurve = "B" + "A".repeat(86);
        try (var unlisted = new LoopbackService()) {
            Map<String, String> causes = Map.of(
                    subscription(unlisted.origin() + "/a"),
                    "--push-origins",
                    subscription(unlisted.origin() + "/" + service.origin()),
                    "--push-origins",
                    subscription(service.origin() + "@" + unlisted.origin().substring("http://".length())),
                    "no user name",
                    subscription(service.origin().replace("http", "https")),
                    "--push-origins",
                    subscription(service.origin() + "/" + "a".repeat(2000)),
                    "at most 2000",
                    subscription("/a"),
                    "http or https URL",
                    good.replace(LoopbackService.PUBLIC_KEY, offTheCurve),
                    "P-256",
                    good.replace(LoopbackService.PUBLIC_KEY, "!"),
                    "keys.p256dh must be 65 bytes",
                    good.replace("\"AAAAAAAAAAAAAAAAAAAAAA\"", "\"AAAA\""),
                    "keys.auth must be 16 bytes",
                    "{}",
                    "endpoint must be a string");

            causes.forEach((body, cause) ->
                    assertThat(put(server, code, ADA, body).body()).as(body).contains("bad_request", cause));
            assertThat(unlisted.posts).isEmpty();
        }
        assertThat(withdraw(ADA, "").body()).contains("endpoint must be");
        assertThat(subscriptions()).isZero();
    }

    private HttpResponse<String> withdraw(String key, String endpoint) {
        String path = "/api/v1/lobbies/" + code + "/push?endpoint=" + URLEncoder.encode(endpoint, UTF_8);
        return server.send(server.request(path).DELETE(), "Authorization", "Bearer " + key);
    }

    private long subscriptions() throws SQLException {
        return Databases.number(database, "SELECT count(*) FROM push_subscriptions");
    }
}
