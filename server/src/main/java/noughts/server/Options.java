package noughts.server;

import static noughts.server.OptionChecks.named;
import static noughts.server.OptionChecks.within;

import java.util.ArrayList;
import java.util.List;
import noughts.server.live.lobby.LobbyDelays;
import noughts.server.web.WebSettings;
import noughts.server.web.proxy.AddressRanges;
import noughts.server.web.proxy.Origins;
import noughts.server.web.proxy.Proxies;
import noughts.server.web.proxy.PublicUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The server's command line. Each option falls back on its environment variable, and then on the value here. */
final class Options {
    private static final List<String> BROWSERS_PUSH_SERVICES = List.of(
            "https://fcm.googleapis.com",
            "https://*.push.apple.com",
            "https://updates.push.services.mozilla.com",
            "https://*.notify.windows.com");

    @Option(names = "--port", description = "The port to listen on; 0 picks a free one. Default: PORT, or else 7070.")
    int port = 7070;

    @Option(names = "--host", description = "The address to listen on. Default: all interfaces.")
    @Nullable
    String host;

    @Option(
            names = "--database",
            paramLabel = "<file or URL>",
            description = "A SQLite file, or a postgres:// URL. Default: data/noughts.db.")
    String database = "data/noughts.db";

    @Option(
            names = "--notify-database",
            paramLabel = "<URL>",
            description = "A direct PostgreSQL URL to listen for other nodes on, when --database is a pooler.")
    @Nullable
    String notifyDatabase;

    @Option(
            names = "--public-url",
            paramLabel = "<URL>",
            description = "What links start with, such as https://example.org/games/ttt. Default: from the request.")
    @Nullable
    String publicUrl;

    @Option(
            names = "--trusted-proxy",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            paramLabel = "<range>",
            description = "Addresses or CIDR ranges whose X-Forwarded-* headers count. Default: none.")
    List<String> trustedProxies = new ArrayList<>();

    @Option(
            names = "--metrics-from",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            paramLabel = "<range>",
            description = "Addresses or CIDR ranges that may read /metrics. Default: loopback.")
    List<String> metricsFrom = new ArrayList<>();

    @Option(names = "--bot-delay-ms", paramLabel = "<ms>", description = "The bot's pause before a move. Default: 450.")
    int botDelayMs = 450;

    @Option(
            names = "--claim-after-seconds",
            paramLabel = "<s>",
            description = "How long an opponent must be gone before a claim. Default: 45.")
    int claimAfterSeconds = 45;

    @Option(names = "--max-lobbies", paramLabel = "<n>", description = "The most stored lobbies. Default: 2000000.")
    long maxLobbies = 2_000_000;

    @Option(names = "--max-sockets", paramLabel = "<n>", description = "The most sockets on this node. Default: 20000.")
    int maxSockets = 20_000;

    @Option(names = "--no-rate-limits", description = "Lift the rate and per-address limits, for load tests.")
    boolean noRateLimits;

    @Mixin
    final SiteOptions site = new SiteOptions();

    @Option(
            names = "--frame-ancestors",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            paramLabel = "<origin>",
            description = "Sites that may embed the page, such as https://example.org. Default: none.")
    List<String> frameAncestors = new ArrayList<>();

    @Option(
            names = "--cors-origins",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            paramLabel = "<origin>",
            description = "Sites whose pages may call the API. Default: none.")
    List<String> corsOrigins = new ArrayList<>();

    @Option(
            names = "--push-origins",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            paramLabel = "<origin>",
            description =
                    "The push services to post to, or none. Default: Google's, Apple's, Mozilla's and Microsoft's.")
    List<String> pushOrigins = new ArrayList<>();

    Origins pushOrigins() {
        return named("--push-origins", () -> new Origins(pushOrigins.isEmpty() ? BROWSERS_PUSH_SERVICES : pushOrigins));
    }

    WebSettings webSettings() {
        within("--port", port, 0, 65_535);
        within("--max-sockets", maxSockets, 1, Integer.MAX_VALUE);
        String url = publicUrl;
        return new WebSettings(
                host,
                port,
                url == null ? null : named("--public-url", () -> PublicUrl.parse(url)),
                named("--trusted-proxy", () -> new Proxies(trustedProxies)),
                metricsFrom.isEmpty()
                        ? AddressRanges.LOOPBACK
                        : named("--metrics-from", () -> new AddressRanges(metricsFrom)),
                named("--frame-ancestors", () -> new Origins(frameAncestors)),
                named("--cors-origins", () -> new Origins(corsOrigins)),
                maxSockets,
                !noRateLimits);
    }

    LobbyDelays delays() {
        within("--bot-delay-ms", botDelayMs, 0, Integer.MAX_VALUE);
        within("--claim-after-seconds", claimAfterSeconds, 0, Integer.MAX_VALUE);
        return new LobbyDelays(botDelayMs, claimAfterSeconds * 1000L);
    }

    long mostLobbies() {
        within("--max-lobbies", maxLobbies, 1, Long.MAX_VALUE);
        return maxLobbies;
    }
}
