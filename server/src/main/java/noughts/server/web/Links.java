package noughts.server.web;

import io.javalin.http.Context;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;

/** Works out the addresses to put in links. A header's value is used only if it has the right shape. */
final class Links {
    private static final Pattern HOST = Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}])(:\\d{1,5})?");
    private static final Pattern PREFIX = Pattern.compile("(/[\\w.~%-]{1,64}){0,8}/?");
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?");

    private final Hosting hosting;

    Links(Hosting hosting) {
        this.hosting = hosting;
    }

    static boolean isHost(String text) {
        return HOST.matcher(text).matches();
    }

    /** The root of the site, as a friend should open it. */
    PublicUrl root(Context request) {
        return configured().or(() -> lan(request)).orElseGet(() -> asRequested(request));
    }

    Optional<PublicUrl> configured() {
        return Optional.ofNullable(hosting.publicUrl());
    }

    /** The sub-path that a proxy took off this request, with its last slash, if it is known that there was one. */
    Optional<String> prefix(Context request) {
        return forwardedPrefix(request)
                .or(() -> configured()
                        .map(url -> URI.create(url.value()))
                        .filter(url -> host(request).equalsIgnoreCase(url.getRawAuthority()))
                        .map(URI::getRawPath))
                .filter(prefix -> !prefix.equals("/"));
    }

    /** For a page opened on this very machine. In a container the peer is a gateway, and our address is no use. */
    Optional<PublicUrl> lan(Context request) {
        if (!LOOPBACK.matcher(host(request)).matches()
                || !Proxies.peer(Proxies.inner(request)).isLoopbackAddress()) {
            return Optional.empty();
        }
        return Lan.address(hosting.host())
                .map(address ->
                        new PublicUrl("http://" + address + ":" + request.req().getLocalPort() + "/"));
    }

    String host(Context request) {
        return hosting.proxies()
                .forwarded(request, "X-Forwarded-Host")
                .or(() -> Optional.ofNullable(request.header("Host")))
                .filter(Links::isHost)
                .orElseGet(() -> "localhost:" + request.req().getLocalPort());
    }

    private PublicUrl asRequested(Context request) {
        Proxies proxies = hosting.proxies();
        boolean secure = proxies.forwarded(request, "X-Forwarded-Proto")
                .filter("https"::equalsIgnoreCase)
                .isPresent();
        return new PublicUrl((secure ? "https://" : "http://")
                + host(request)
                + forwardedPrefix(request).orElse("/"));
    }

    private Optional<String> forwardedPrefix(Context request) {
        return hosting.proxies()
                .forwarded(request, "X-Forwarded-Prefix")
                .filter(PREFIX.asMatchPredicate())
                .map(prefix -> prefix.replaceFirst("/?$", "/"));
    }
}
