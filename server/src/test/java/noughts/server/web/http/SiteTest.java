package noughts.server.web.http;

import static noughts.server.TestServer.ADA;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import noughts.server.testing.Friends;
import noughts.server.testing.OnSqlite;
import org.junit.jupiter.api.Test;

/** The site's options, as the API, the page and Prometheus show them. */
class SiteTest extends OnSqlite {
    private static final String AWKWARD = "Tom & \"Jerry's\" <b>\\{{root}}";

    private List<Double> matches(String variant) {
        return List.of("started", "finished").stream()
                .map(end -> server.metric("noughts_matches_" + end + "_total{variant=\"" + variant + "\"}"))
                .toList();
    }

    /** The version and the key for pushes have tests of their own. */
    private ObjectNode siteOptions() {
        return ((ObjectNode) server.api("site")).without(List.of("version", "pushKey"));
    }

    @Test
    void theApiGivesTheRunningOptions() {
        assertThat(siteOptions()).isEqualTo(json("""
                {name: 'Noughts', imprintUrl: null, privacyUrl: null, retentionDays: 30, typedText: true, strangers: true,
                 serviceWorker: true}"""));

        restart(
                0,
                "--site-name=Klasse 4b",
                "--imprint-url=https://a.example/i",
                "--privacy-url=https://a.example/p",
                "--retention-days=7",
                "--no-typed-text",
                "--no-strangers",
                "--no-service-worker");

        assertThat(siteOptions()).isEqualTo(json("""
                {name: 'Klasse 4b', imprintUrl: 'https://a.example/i', privacyUrl: 'https://a.example/p',
                 retentionDays: 7, typedText: false, strangers: false, serviceWorker: false}"""));
    }

    @Test
    void theNameStaysTextInThePage() {
        restart(0, "--site-name=" + AWKWARD);

        for (String path : List.of("/", "/privacy", "/stranger")) {
            assertThat(server.get(path).body())
                    .contains("<title>Tom &amp; &quot;Jerry&apos;s&quot; &lt;b&gt;\\{{root}}: Tic-Tac-Toe")
                    .doesNotContain("<b>");
            assertThat(server.get(path).statusCode()).isEqualTo(200);
        }
    }

    @Test
    void matchesAreCountedByVariantAsTheyStartAndFinish() {
        server.create("variant: 'vanishing'");
        assertThat(matches("vanishing")).containsExactly(0.0, 0.0);

        Friends friends = server.friends("bestOf: 1");
        friends.play(Friends.OPENER_WINS);
        friends.ada().send("chat", "text: 'again?'").sync();
        assertThat(matches("classic")).containsExactly(1.0, 1.0);

        friends.settle(friends.ada().act("changeRules", "rules: {variant: 'vanishing'}"));
        friends.ben().act("agreeRules", "");
        assertThat(matches("vanishing")).containsExactly(1.0, 0.0);
        assertThat(matches("classic")).containsExactly(1.0, 1.0);

        server.enter(server.create("opponent: 'bot', variant: 'ultimate'"), ADA)
                .move(40)
                .act("leave", "");
        assertThat(matches("ultimate")).containsExactly(1.0, 1.0);
        assertThat(server.metric("noughts_bot_queue_seconds_count")).isOne();
    }
}
