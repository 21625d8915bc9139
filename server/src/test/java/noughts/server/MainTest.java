package noughts.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noughts.server.common.Site;
import noughts.server.live.lobby.LobbyDelays;
import noughts.server.web.WebSettings;
import noughts.server.web.proxy.Origins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
    private final StringWriter errors = new StringWriter();

    private static Options parse(Map<String, String> environment, String... arguments) {
        CommandLine line = Main.commandLine(environment);
        line.parseArgs(arguments);
        return line.<Main>getCommand().options;
    }

    /** On loopback, in case a value that should be refused starts a server. */
    private int run(Map<String, String> environment, String... arguments) {
        var variables = new HashMap<>(environment);
        variables.put("NOUGHTS_HOST", "127.0.0.1");
        return Main.commandLine(variables).setErr(new PrintWriter(errors)).execute(arguments);
    }

    @Test
    void theDefaultsAreTheContracts() {
        Options options = parse(Map.of("NOUGHTS_PORT", "", "NOUGHTS_VERSION", "1.2"));

        assertThat(options.webSettings())
                .returns(7070, WebSettings::port)
                .returns(null, WebSettings::host)
                .returns(true, WebSettings::rateLimited);
        assertThat(options.delays()).isEqualTo(new LobbyDelays(450, 45_000));
        assertThat(options.database).isEqualTo("data/noughts.db");
        assertThat(options.site.site())
                .isEqualTo(new Site("Noughts", Version.CURRENT.number(), null, null, 30, true, true, true, null));
    }

    @Test
    void byDefaultOnlyTheBrowsersOwnPushServicesAreAllowed() {
        Origins allowed = parse(Map.of()).pushOrigins();

        assertThat(List.of(
                        "https://fcm.googleapis.com",
                        "https://web.push.apple.com",
                        "https://updates.push.services.mozilla.com",
                        "https://wns2-par02p.notify.windows.com"))
                .allMatch(allowed::includes);
        assertThat(List.of(
                        "http://fcm.googleapis.com",
                        "https://fcm.googleapis.com:8443",
                        "https://fcm.googleapis.com.example.org",
                        "https://notpush.apple.com",
                        "https://localhost"))
                .noneMatch(allowed::includes);
    }

    @Test
    void theSiteCanComeFromVariables() {
        Options options = parse(Map.of(
                "NOUGHTS_SITE_NAME", "Klasse 4b",
                "NOUGHTS_IMPRINT_URL", "https://example.org/über#uns",
                "NOUGHTS_PRIVACY_URL", "http://intranet:8080?page=2",
                "NOUGHTS_RETENTION_DAYS", "1",
                "NOUGHTS_NO_TYPED_TEXT", "yes",
                "NOUGHTS_NO_STRANGERS", "1",
                "NOUGHTS_NO_SERVICE_WORKER", "true",
                "NOUGHTS_FRAME_ANCESTORS", "'self' HTTPS://Example.org:443/,https://*.example.com"));

        assertThat(options.site.site())
                .isEqualTo(new Site(
                        "Klasse 4b",
                        Version.CURRENT.number(),
                        "https://example.org/%C3%BCber#uns",
                        "http://intranet:8080?page=2",
                        1,
                        false,
                        false,
                        false,
                        null));
        assertThat(options.webSettings().frameAncestors().asSourceList())
                .isEqualTo("'self' https://example.org https://*.example.com");
    }

    @Test
    void anOptionBeatsItsEnvironmentVariable() {
        Options options = parse(
                Map.of(
                        "NOUGHTS_PORT", "1",
                        "NOUGHTS_BOT_DELAY_MS", "7",
                        "NOUGHTS_NO_RATE_LIMITS", "1",
                        "NOUGHTS_DATABASE", "postgres://a:${b}$$@c/d",
                        "NOUGHTS_TRUSTED_PROXY", "10.0.0.0/8, ::1"),
                "--port=2");

        assertThat(options.port).isEqualTo(2);
        assertThat(options.botDelayMs).isEqualTo(7);
        assertThat(options.webSettings().rateLimited()).isFalse();
        assertThat(options.database).isEqualTo("postgres://a:${b}$$@c/d");
        assertThat(options.trustedProxies).containsExactly("10.0.0.0/8", "::1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tcp://10.0.0.1:80 | ''   | 7070
            tcp://10.0.0.1:80 | 8080 | 8080
            ''                | 8080 | 8080
            81                | 8080 | 81
            """)
    void thePortFallsBackOnThePlatforms(String own, String platforms, int port) {
        assertThat(parse(Map.of("NOUGHTS_PORT", own, "PORT", platforms)).port).isEqualTo(port);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NOUGHTS_PORT           | abc
            NOUGHTS_PORT           | 70000
            NOUGHTS_PORT           | postgres://a:secret@b/c
            PORT                   | abc
            NOUGHTS_PUBLIC_URL     | example.org
            NOUGHTS_TRUSTED_PROXY  | proxy.local
            NOUGHTS_NO_RATE_LIMITS | perhaps
            NOUGHTS_RETENTION_DAYS | 0
            NOUGHTS_IMPRINT_URL    | example.org
            NOUGHTS_NO_TYPED_TEXT  | perhaps
            NOUGHTS_CORS_ORIGINS   | example.org
            NOUGHTS_DATABASE       | mysql://a:secret@b/c
            """)
    void aBadVariableIsNamed(String variable, String value) {
        int status = run(Map.of(variable, value));

        assertThat(status).isNotZero();
        assertThat(errors.toString())
                .hasLineCount(1)
                .contains("set by " + variable)
                .doesNotContain("secret");
    }

    @Test
    void aVariableThatAnOptionOverridesIsNotBlamed() {
        Main.commandLine(Map.of("NOUGHTS_PORT", "abc"))
                .setErr(new PrintWriter(errors))
                .execute("--port", "70000");

        assertThat(errors.toString()).isEqualToIgnoringNewLines("noughts: --port must be at most 65535");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port=70000                             | --port must be at most 65535
            --port=abc                               | --port
            --bot-delay-ms=-1                        | --bot-delay-ms must be at least 0
            --public-url=example.org                 | --public-url must look like
            --trusted-proxy=proxy.local              | --trusted-proxy 'proxy.local' is not an address
            --database=mysql://a:secret@b/c          | must be a SQLite file
            --database=postgres://a:sec/secret@b/c   | percent-encoded
            --database=postgres:/a:secret@b/c        | must be a SQLite file
            --database=host=b password=secret        | must be a SQLite file
            --database=postgres://b/c&password=secret | postgres://user:password@host
            --database=postgres://a:secret@b:99999/c | postgres://user:password@host
            --retention-days=0                       | --retention-days must be at least 1
            --retention-days=1.5                     | --retention-days
            --site-name=                             | --site-name must have a visible character
            --site-name=Chess\u001B[2Jclub           | --site-name must not hold control characters
            --imprint-url=javascript:alert(1)        | --imprint-url must look like
            --imprint-url=https:///nowhere           | --imprint-url must look like
            --privacy-url=https://a:secret@b/c       | --privacy-url must look like
            --privacy-url=https://b/"onclick=x       | --privacy-url must look like
            --frame-ancestors=https://a.org;img-src  | --frame-ancestors must list origins
            --frame-ancestors=https://a.org/page     | --frame-ancestors must list origins
            --cors-origins=null                      | --cors-origins must list origins
            --cors-origins=https://a.org:70000       | --cors-origins must list origins
            --databse=postgres:/a:my secret@b/c         | Unknown option
            """)
    void aBadOptionGetsOneLineWithNoPassword(String argument, String said) {
        int status = run(Map.of(), argument);

        assertThat(status).isNotZero();
        assertThat(errors.toString()).hasLineCount(1).contains(said).doesNotContain("secret");
    }
}
