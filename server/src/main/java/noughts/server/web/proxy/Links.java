package noughts.server.web.proxy;

import io.javalin.http.Context;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the addresses to put in links. A header's value is used only if it has the right shape. */
public final class Links {
    private static final Pattern HOST = Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}])(:\\d{1,5})?");
    private static final Pattern PREFIX = Pattern.compile("(/[\\w.~%-]{1,64}){0,8}/?");
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?");

    private final @Nullable PublicUrl publicUrl;
    private final @Nullable String listensOn;
    private final Proxies proxies;

    /** {@code listensOn} is the host that the server listens on, or null for all interfaces. */
    public Links(@Nullable PublicUrl publicUrl, @Nullable String listensOn, Proxies proxies) {
        this.publicUrl = publicUrl;
        this.listensOn = listensOn;
        this.proxies = proxies;
    }

    static boolean isHost(String text) {
        return HOST.matcher(text).matches();
    }

    /** The root of the site, as a friend should open it. */
    public PublicUrl root(Context request) {
        return configured().or(() -> lan(request)).orElseGet(() -> asRequested(request));
    }

    public Optional<PublicUrl> configured() {
        return Optional.ofNullable(publicUrl);
    }

    /** The sub-path that a proxy took off this request, with its last slash, if it is known that there was one. */
    public Optional<String> prefix(Context request) {
        return forwardedPrefix(request)
                .or(() -> configured()
                        .map(url -> URI.create(url.value()))
                        .filter(url -> host(request).equalsIgnoreCase(url.getRawAuthority()))
                        .map(URI::getRawPath))
                .filter(prefix -> !prefix.equals("/"));
    }

    /** The LAN address, for a page opened on this machine. In a container the peer isn't loopback, so it is empty. */
    public Optional<PublicUrl> lan(Context request) {
        if (!LOOPBACK.matcher(host(request)).matches()
                || !Proxies.peer(Proxies.jettyRequest(request)).isLoopbackAddress()) {
            return Optional.empty();
        }
        return Lan.address(listensOn)
                .map(address ->
                        new PublicUrl("http://" + address + ":" + request.req().getLocalPort() + "/"));
    }

    public String host(Context request) {
        return proxies.forwarded(request, "X-Forwarded-Host")
                .or(() -> Optional.ofNullable(request.header("Host")))
                .filter(Links::isHost)
                .orElseGet(() -> "localhost:" + request.req().getLocalPort());
    }

    private PublicUrl asRequested(Context request) {
        boolean secure = proxies.forwarded(request, "X-Forwarded-Proto")
                .filter("https"::equalsIgnoreCase)
                .isPresent();
        return new PublicUrl((secure ? "https://" : "http://")
                + host(request)
                + forwardedPrefix(request).orElse("/"));
    }

    private Optional<String> forwardedPrefix(Context request) {
        return proxies.forwarded(request, "X-Forwarded-Prefix")
                .filter(PREFIX.asMatchPredicate())
                .map(prefix -> prefix.replaceFirst("/?$", "/"));
    }
}
