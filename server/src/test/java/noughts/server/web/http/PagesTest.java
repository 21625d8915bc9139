package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import noughts.server.common.Sha256;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.RawSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest extends OnSqlite {
    private static final String[] FORWARDED = {
        "X-Forwarded-Proto", "https", "X-Forwarded-Host", "example.org", "X-Forwarded-Prefix", "/games"
    };

    private static String header(HttpResponse<?> reply, String name) {
        return reply.headers().firstValue(name).orElse("");
    }

    private String link(String... headers) {
        return json(server.tryCreate("", headers).body()).get("url").asText();
    }

    private static String meta(String html, String property) {
        Matcher tag = Pattern.compile("property=\"" + property + "\"\\s+content=\"([^\"]*)\"")
                .matcher(html);
        assertThat(tag.find()).as(property).isTrue();
        return tag.group(1);
    }

    @Test
    void aPageNamesTheCatalogueOfTheBrowsersFirstLanguageIfThereIsOne() {
        assertThat(header(server.get("/l/" + server.create(""), "Accept-Language", "de-AT,en;q=0.8"), "Link"))
                .matches("<\\.\\./assets/\\w+/locales/de\\.json>; rel=preload; as=fetch; crossorigin");
        assertThat(header(server.get("/", "Accept-Language", "ja,en;q=0.8"), "Link"))
                .isEmpty();
        assertThat(header(server.get("/", "Accept-Language", "de>; rel=next"), "Link"))
                .doesNotContain("next");
    }

    @Test
    void anInviteToUltimateSaysSo() {
        String html = server.get("/l/" + server.create("name: 'Ada', variant: 'ultimate', bestOf: 1"))
                .body();

        assertThat(meta(html, "og:title")).isEqualTo("Ada invites you to Ultimate Tic-Tac-Toe, one round");
    }

    @Test
    void anInviteHasAPreviewWithAnImageAndChangesNothing() {
        String code = server.create("name: 'Ada'");
        JsonNode before = server.api("lobbies/" + code);

        String html = server.get("/l/" + code).body();

        assertThat(meta(html, "og:title")).isEqualTo("Ada invites you to Tic-Tac-Toe, best of 3");
        assertThat(header(server.get(URI.create(meta(html, "og:image")).getPath()), "Content-Type"))
                .isEqualTo("image/png");
        assertThat(html).doesNotContain("{{");
        assertThat(server.api("lobbies/" + code)).isEqualTo(before);
    }

    @Test
    void aNameStaysTextInThePage() {
        String html = server.get("/l/" + server.create("name: '\"><b>$1 {{root}} محمد'"))
                .body();

        assertThat(meta(html, "og:title")).startsWith("&quot;&gt;&lt;b&gt;$1 {{root}} محمد invites");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s/", "%s.", "%s).", "(%s)", "%s%%20", "%s&utm_source=chat", "%s%%E3%%80%%82"})
    void aMangledLinkLeadsToTheLobby(String form) {
        String code = server.create("");
        String typed = (code.substring(0, 4) + "-" + code.substring(4)).toLowerCase(Locale.ROOT);

        HttpResponse<String> reply = server.get("/l/" + form.formatted(typed) + "?fbclid=1");

        assertThat(reply.uri().resolve(header(reply, "Location")).getPath()).isEqualTo("/l/" + code);
        assertHas(server.api("lobbies/" + typed), "code: '" + code + "'");
        assertHas(server.enter(typed, ADA).state(), "code: '" + code + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/l/K7QM2XPA", "/l/what", "/no/such/page"})
    void anUnknownLinkStillGetsThePage(String path) {
        HttpResponse<String> reply = server.get(path, "Accept", "text/html");

        assertThat(reply.statusCode()).isEqualTo(404);
        assertThat(reply.body()).contains("<html");
        assertThat(server.send(server.request(path).method("HEAD", HttpRequest.BodyPublishers.noBody()))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void htmlIsRevalidatedAndAssetsAreCachedByContent() {
        HttpResponse<String> page = server.get("/");
        Matcher script = Pattern.compile("assets/(\\w+)/[\\w/-]+\\.js").matcher(page.body());
        assertThat(script.find()).isTrue();

        HttpResponse<String> asset = server.get("/" + script.group(), "Accept-Encoding", "br, gzip");

        assertThat(header(page, "Cache-Control")).isEqualTo("no-cache");
        assertThat(server.get("/", "If-None-Match", header(page, "ETag")).statusCode())
                .isEqualTo(304);
        assertThat(header(asset, "Cache-Control")).contains("immutable");
        assertThat(header(asset, "Content-Encoding")).isEqualTo("br");
        for (String accepted : List.of("gzip, deflate", "br;q=0, gzip")) {
            assertThat(header(server.get("/" + script.group(), "Accept-Encoding", accepted), "Content-Encoding"))
                    .isEqualTo("gzip");
        }
        assertThat(header(asset, "Content-Type")).startsWith("text/javascript");
        assertHas(server.enter(server.create(""), ADA).last("you"), "build: '" + script.group(1) + "'");
    }

    @Test
    void anotherBuildsAddressGetsNoneOfThisBuildsBytes() {
        HttpResponse<String> script = server.get("/assets/older/js/main.js");
        HttpResponse<String> picture = server.get("/assets/older/icons/invite.png");

        assertThat(script.statusCode()).isEqualTo(404);
        assertThat(header(script, "Cache-Control")).isEqualTo("no-store");
        assertThat(picture.statusCode()).isEqualTo(302);
        assertThat(header(picture, "Cache-Control")).isEqualTo("no-store");
        URI current = picture.uri().resolve(header(picture, "Location"));
        assertThat(header(server.get(current.getPath()), "Content-Type")).isEqualTo("image/png");
    }

    @Test
    void theServiceWorkerIsRevalidated() {
        HttpResponse<String> worker = server.get("/service-worker.js?language=de");

        assertThat(header(worker, "Cache-Control")).isEqualTo("no-cache");
        assertThat(header(worker, "Content-Type")).startsWith("text/javascript");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"old\", W/%s", "W/\"old\",%s", "*"})
    void anyTagInAListRevalidates(String list) {
        String tag = header(server.get("/"), "ETag").substring(2);

        HttpResponse<String> reply = server.get("/", "If-None-Match", list.replace("%s", tag));

        assertThat(reply.statusCode()).isEqualTo(304);
        assertThat(header(reply, "ETag")).isEqualTo("W/" + tag);
        assertThat(server.get("/", "If-None-Match", "\"old\", W/\"older\"").statusCode())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"*/*", "text/html"})
    void aWrongMethodIsToldTheRightOnes(String accept) {
        HttpResponse<String> reply = server.send(server.request("/healthz").DELETE(), "Accept", accept);

        assertThat(reply.statusCode()).isEqualTo(405);
        assertThat(header(reply, "Allow")).isEqualTo("GET, HEAD");
        assertThat(header(server.get("/api/v1/lobbies", "Accept", accept), "Allow"))
                .isEqualTo("POST");
    }

    @Test
    void otherApplicationsCookiesFit() {
        String cookies = "other=" + "x".repeat(40_000);

        assertThat(server.get("/", "Cookie", cookies).statusCode()).isEqualTo(200);
        assertThat(server.tryCreate("", "Cookie", cookies).statusCode()).isEqualTo(201);
        assertThat(server.get("/", "Cookie", cookies.repeat(2)).statusCode()).isEqualTo(431);
    }

    @Test
    void aHomePageUnderAKnownPrefixDoesNotDependOnItsLastSlash() {
        restart(0, "--trusted-proxy=127.0.0.1", "--public-url=https://example.com/ttt");

        assertThat(server.get("/", FORWARDED).body()).contains("src=\"/games/assets/");
        assertThat(server.get("/", "X-Forwarded-Host", "example.com").body()).contains("src=\"/ttt/assets/");
        assertThat(server.get("/").body()).contains("src=\"./assets/");
    }

    @Test
    void pagesCarryAStrictPolicy() {
        HttpResponse<String> page = server.get("/");

        assertThat(header(page, "Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(header(page, "X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(header(page, "Referrer-Policy")).isEqualTo("no-referrer");
        assertThat(header(page, "Server")).isEmpty();
    }

    @Test
    void theOldestDirectivesAllowTheInlineScriptAndTheWorkers() {
        HttpResponse<String> page = server.get("/");
        String html = page.body();
        String script = html.substring(html.indexOf("<script>") + "<script>".length(), html.indexOf("</script>"));

        assertThat(header(page, "Content-Security-Policy").split("; "))
                .contains(
                        "script-src 'self' '" + Sha256.forBrowser(script.getBytes(UTF_8)) + "'",
                        "worker-src 'self'",
                        "child-src 'self'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"evil\"><script>", "evil;script-src*", "evil'(a)"})
    void anOddHostHeaderNeverReachesAPage(String host) throws IOException {
        try (var raw = new RawSocket(server.port(), "GET / HTTP/1.1\nHost: " + host + "\nConnection: close\n")) {
            assertThat(raw.handshake + raw.readRest()).doesNotContain("evil");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/l/%zz",
                "/l/%00",
                "/l/%E2%28",
                "/assets/a/../../x",
                "/api/v1/analysis?moves=%zz",
                "/api/v1/lobbies/%ff"
            })
    void aMalformedAddressShowsNothingOfTheInside(String path) throws IOException {
        try (var raw = new RawSocket(server.port(), "GET " + path + " HTTP/1.1\nHost: a\nConnection: close\n")) {
            assertThat(raw.handshake).startsWith("HTTP/1.1 4");
            assertThat(raw.readRest()).doesNotContainIgnoringCase("exception", "jetty", "javalin");
        }
    }

    @Test
    void forwardedHeadersCountOnlyFromATrustedProxy() {
        assertThat(link(FORWARDED)).startsWith("http://127.0.0.1:");

        restart(0, "--trusted-proxy=10.0.0.0/8,127.0.0.0/8");
        assertThat(link(FORWARDED)).startsWith("https://example.org/games/l/");
        assertThat(link("X-Forwarded-Host", "a\"b", "X-Forwarded-Prefix", "/\""))
                .startsWith("http://localhost:");

        restart(0, "--trusted-proxy=127.0.0.1", "--public-url=https://example.com/ttt");
        assertThat(link(FORWARDED)).startsWith("https://example.com/ttt/l/");
    }

    @Test
    void anUntrustedClientCannotDodgeItsLimitsWithAHeader() {
        restart(0, "--trusted-proxy=10.0.0.0/8");

        assertThat(IntStream.rangeClosed(1, 121)
                        .map(guess -> server.get("/api/v1/lobbies/0", "X-Forwarded-For", "198.51.100." + guess)
                                .statusCode()))
                .endsWith(404, 429);
    }

    @Test
    void theQrCodeDecodesToTheLink() throws Exception {
        String svg = server.get("/api/v1/lobbies/k7qm-2xpa/qr.svg?base=https://example.org/games")
                .body();
        List<int[]> dark = Pattern.compile("M(\\d+) (\\d+)")
                .matcher(svg)
                .results()
                .map(module -> new int[] {Integer.parseInt(module.group(1)) - 4, Integer.parseInt(module.group(2)) - 4})
                .toList();
        var modules =
                new BitMatrix(dark.stream().mapToInt(module -> module[0]).max().orElseThrow() + 1);
        dark.forEach(module -> modules.set(module[0], module[1]));

        assertThat(new Decoder().decode(modules).getText()).isEqualTo("https://example.org/games/l/K7QM2XPA");
        assertThat(server.get("/api/v1/lobbies/K7QM2XPA/qr.svg?base=javascript:1")
                        .statusCode())
                .isEqualTo(400);
    }
}
