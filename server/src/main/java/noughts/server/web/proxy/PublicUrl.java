package noughts.server.web.proxy;

import java.net.URI;
import java.net.URISyntaxException;
import noughts.server.common.Code;

/** The address that links start with, ending in a slash. */
public record PublicUrl(String value) {
    public static PublicUrl parse(String text) {
        try {
            var uri = new URI(text.strip());
            boolean web = "http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme());
            String authority = uri.getRawAuthority();
            if (web
                    && authority != null
                    && Links.isHost(authority)
                    && uri.getQuery() == null
                    && uri.getFragment() == null) {
                return new PublicUrl(uri.toASCIIString().replaceFirst("/*$", "/"));
            }
        } catch (URISyntaxException e) {
            throw malformed();
        }
        throw malformed();
    }

    public String lobby(Code code) {
        return value + "l/" + code;
    }

    public String room(Code code) {
        return value + "r/" + code;
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("must look like https://example.org or https://example.org/games/ttt");
    }
}
