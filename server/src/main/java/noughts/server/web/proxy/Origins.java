package noughts.server.web.proxy;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The origins that an option lists, in the syntax of a Content Security Policy. */
public final class Origins {
    private static final String ANY = "*";
    private static final String SELF = "'self'";
    private static final String NONE = "'none'";
    private static final int MOST_PORT = 65_535;
    /** Small enough for a proxy's buffer to hold the header that lists them. */
    private static final int MOST_CHARACTERS = 2000;

    private static final Pattern ORIGIN = Pattern.compile(
            "(?<scheme>https?)://(?<host>(?:\\*\\.)?[a-z0-9-]++(?:\\.[a-z0-9-]++)*+)(?::(?<port>[1-9]\\d{0,4}))?/?");

    private final List<String> sources;

    /** Each is an origin, whose host may start with {@code *.}, or else {@code *}, {@code self} or {@code none}. */
    public Origins(List<String> given) {
        sources = given.stream()
                .filter(each -> !each.isEmpty())
                .map(Origins::source)
                .filter(source -> !source.equals(NONE))
                .distinct()
                .toList();
        if (asSourceList().length() > MOST_CHARACTERS) {
            throw new IllegalArgumentException("must be at most " + MOST_CHARACTERS + " characters in all");
        }
    }

    public boolean isEmpty() {
        return sources.isEmpty();
    }

    public boolean isOnlySelf() {
        return sources.equals(List.of(SELF));
    }

    /** Regular expressions for the value of an {@code Origin} header. */
    public Set<String> asPatterns() {
        return sources.stream()
                .map(source -> source.replace(".", "\\.").replace("*", ".*"))
                .collect(Collectors.toSet());
    }

    /** Whether this origin, as a browser writes it, is listed. */
    public boolean includes(String origin) {
        return asPatterns().stream().anyMatch(origin::matches);
    }

    public String asSourceList() {
        return isEmpty() ? NONE : String.join(" ", sources);
    }

    private static String source(String given) {
        return switch (given) {
            case ANY -> ANY;
            case "self", SELF -> SELF;
            case "none", NONE -> NONE;
            default ->
                normalized(given)
                        .orElseThrow(() -> new IllegalArgumentException("must list origins with no path, such as"
                                + " https://example.org, http://localhost:8080 or https://*.example.org, or be *"));
        };
    }

    /** As a browser writes it: in lower case, with no slash and no default port. */
    private static Optional<String> normalized(String origin) {
        Matcher parts = ORIGIN.matcher(origin.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        int usualPort = parts.group("scheme").equals("https") ? 443 : 80;
        int port = parts.group("port") == null ? usualPort : Integer.parseInt(parts.group("port"));
        String site = parts.group("scheme") + "://" + parts.group("host");
        return port > MOST_PORT ? Optional.empty() : Optional.of(port == usualPort ? site : site + ":" + port);
    }
}
