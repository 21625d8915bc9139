package noughts.server.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.TreeMap;
import noughts.server.testing.OnSqlite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every request here comes from 127.0.0.1. Other addresses appear only in options and headers. */
class MetricsAccessTest extends OnSqlite {
    private static final List<String> FORWARDING_HEADERS =
            List.of("X-Forwarded-For", "X-Forwarded-Proto", "x-forwarded-port", "Forwarded", "X-Real-IP");

    private int status(String... headers) {
        return server.get("/metrics", headers).statusCode();
    }

    @Test
    void byDefaultLoopbackMayReadUnlessItForwardsTheRequest() {
        assertThat(status()).isEqualTo(200);
        assertThat(FORWARDING_HEADERS)
                .allSatisfy(header -> assertThat(status(header, "127.0.0.1")).isEqualTo(404));
    }

    @Test
    void aTrustedProxyThatNamesNoAddressOpensNothing() {
        restart(0, "--trusted-proxy=127.0.0.1");

        assertThat(status()).isEqualTo(200);
        assertThat(FORWARDING_HEADERS)
                .allSatisfy(header -> assertThat(status(header, "unknown")).isEqualTo(404));
        assertThat(List.of("", ",", "127.0.0.1, unknown", "unknown, 127.0.0.1", "localhost"))
                .allSatisfy(hops -> assertThat(status("X-Forwarded-For", hops)).isEqualTo(404));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                       | ::1                      | 200
                                       | 127.0.0.2                | 200
                                       | 192.0.2.7                | 404
                                       | 127.0.0.1, 192.0.2.7     | 404
            192.0.2.0/24,2001:db8::/32 | 192.0.2.7                | 200
            192.0.2.0/24,2001:db8::/32 | [2001:db8::7]:4711       | 200
            192.0.2.0/24               | 192.0.2.7, 198.51.100.1  | 200
            192.0.2.0/24               | 192.0.2.7, 203.0.113.9   | 404
            192.0.2.0/24               | 203.0.113.9, 192.0.2.7   | 404
            192.0.2.0/24               | 127.0.0.1                | 404
            0.0.0.0/0,::/0             | 203.0.113.9              | 200
            0.0.0.0/0,::/0             | 2001:db8::7              | 200
            """)
    void behindTrustedProxiesTheForwardedAddressCounts(String allowed, String hops, int expected) {
        restart(
                0,
                "--trusted-proxy=127.0.0.1,198.51.100.1",
                allowed == null ? "--no-rate-limits" : "--metrics-from=" + allowed);

        assertThat(status("X-Forwarded-For", hops)).isEqualTo(expected);
    }

    @Test
    void anyoneElseGetsTheAnswerOfAnUnknownRoute() {
        restart(0, "--metrics-from=192.0.2.7");

        for (String method : List.of("GET", "HEAD", "POST", "OPTIONS")) {
            for (String accept : List.of("*/*", "text/html")) {
                List<Object> unknown = answer(method, "/nothing", accept);

                assertThat(unknown).startsWith(404);
                assertThat(answer(method, "/metrics", accept)).isEqualTo(unknown);
                assertThat(answer(method, "/metrics/", accept)).isEqualTo(answer(method, "/nothing/", accept));
            }
        }
    }

    private List<Object> answer(String method, String path, String accept) {
        HttpResponse<String> answer =
                server.send(server.request(path).method(method, HttpRequest.BodyPublishers.noBody()), "Accept", accept);
        var headers = new TreeMap<>(answer.headers().map());
        // The page for a browser quotes its own path, which also changes its tag.
        headers.keySet().removeAll(List.of("date", "etag"));
        return List.of(answer.statusCode(), headers, answer.body().replace(path, ""));
    }

    @Test
    void aNameIsRefusedAtStart() {
        assertThatThrownBy(() -> restart(0, "--metrics-from=prometheus"))
                .hasMessageContaining("--metrics-from")
                .hasMessageContaining("'prometheus' is not an address");
    }
}
