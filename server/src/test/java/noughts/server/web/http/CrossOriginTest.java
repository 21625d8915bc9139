package noughts.server.web.http;

import static noughts.server.TestServer.ADA;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import noughts.server.TestServer;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.Wait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may embed the page, and whose pages may call the API. */
class CrossOriginTest extends OnSqlite {
    private static final String SCHOOL = "https://school.example";
    private static final String ALLOW = "Access-Control-Allow-Origin";

    @Override
    public String[] options() {
        return new String[] {"--cors-origins=" + SCHOOL + ",https://*.club.example"};
    }

    private static List<String> header(HttpResponse<String> answer, String name) {
        return answer.headers().allValues(name);
    }

    /** A preflight is the browser's business, and so is not in the API's documents. */
    private HttpResponse<String> preflight(String origin) {
        HttpRequest request = server.request("/api/v1/lobbies/AAAAAAAA")
                .method("OPTIONS", HttpRequest.BodyPublishers.noBody())
                .header("Origin", origin)
                .header("Access-Control-Request-Method", "DELETE")
                .header("Access-Control-Request-Headers", "authorization")
                .build();
        return Wait.await(TestServer.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()));
    }

    @Test
    void aListedOriginCanReadAnswersAndRefusalsAlike() {
        String path = "/api/v1/lobbies/" + server.create("");

        List<HttpResponse<String>> answers = List.of(
                server.tryCreate("", "Origin", SCHOOL),
                server.tryCreate("bestOf: 2", "Origin", SCHOOL),
                server.get("/api/v1/openapi.json", "Origin", SCHOOL),
                server.get("/api/v1/nothing", "Origin", SCHOOL),
                server.send(server.request(path).DELETE(), "Origin", SCHOOL, "Authorization", "Bearer " + ADA),
                server.get(path, "Origin", SCHOOL));

        assertThat(answers).map(HttpResponse::statusCode).containsExactly(201, 400, 200, 404, 204, 404);
        assertThat(answers).allSatisfy(answer -> {
            assertThat(header(answer, ALLOW)).containsExactly(SCHOOL);
            assertThat(header(answer, "Vary")).contains("Origin");
        });
        assertThat(header(server.get("/metrics", "Origin", SCHOOL), ALLOW)).isEmpty();
    }

    @Test
    void aPreflightAllowsAKeyToBeSent() {
        HttpResponse<String> answer = preflight("https://junior.chess.club.example");

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(header(answer, ALLOW)).containsExactly("https://junior.chess.club.example");
        assertThat(header(answer, "Access-Control-Allow-Methods"))
                .singleElement()
                .asString()
                .contains("DELETE");
        assertThat(header(answer, "Access-Control-Allow-Headers"))
                .singleElement()
                .asString()
                .contains("Authorization", "Content-Type");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://school.example",
                "https://school.example:8443",
                "https://school.example.other.example",
                "https://club.example",
                "https://nightclub.example",
                "https://school-example",
                "null"
            })
    void anyOtherOriginGetsNothing(String origin) {
        assertThat(header(preflight(origin), ALLOW)).isEmpty();
        assertThat(header(server.tryCreate("", "Origin", origin), ALLOW)).isEmpty();
        // The browser hides the answer. The server still gives it, since the site's own page sends an origin too.
        assertThat(server.get("/api/v1/site", "Origin", origin).statusCode()).isEqualTo(200);
    }

    @Test
    void byDefaultNobodyIsListedAndAStarListsEveryone() {
        restart(0, "--no-rate-limits");
        assertThat(preflight(SCHOOL).statusCode()).isEqualTo(405);
        assertThat(header(server.tryCreate("", "Origin", SCHOOL), ALLOW)).isEmpty();

        restart(0, "--cors-origins=*");
        assertThat(header(preflight("null"), ALLOW)).containsExactly("null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            none                        | 'none'                        | DENY
            self                        | 'self'                        | SAMEORIGIN
            self,https://school.example | 'self' https://school.example | ""
            *                           | *                             | ""
            """)
    void bothHeadersSayWhoMayEmbedThePage(String given, String sources, String oldHeader) {
        restart(0, "--frame-ancestors=" + given);

        HttpResponse<String> page = server.get("/l/" + server.create(""));

        assertThat(header(page, "Content-Security-Policy"))
                .singleElement()
                .asString()
                .contains("frame-ancestors " + sources + ";");
        assertThat(String.join("", header(page, "X-Frame-Options"))).isEqualTo(oldHeader);
    }
}
