package noughts.server.protocol;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Pattern;
import noughts.server.common.Code;
import noughts.server.common.Notice;
import noughts.server.common.PushSubscription;
import noughts.server.common.Refusal;

/** Reads a browser's push subscription, and writes what is pushed to it. */
public final class PushJson {
    private static final int LONGEST_ENDPOINT = 2000;
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[!-~]+");
    private static final int PUBLIC_KEY_BYTES = 65;
    private static final int SECRET_BYTES = 16;

    /** A notification's texts, in the subscriber's language. */
    public record Words(String title, String body) {}

    record Message(Code code, Notice.Kind kind, String title, String body) {}

    private PushJson() {}

    /** Reads {@code PushSubscription.toJSON()} with its {@code lang}. */
    public static PushSubscription subscription(String json, String contact) throws Refusal {
        Fields fields = Fields.parse(json);
        String endpoint = fields.text("endpoint");
        String origin = originOf(endpoint);
        Fields keys = fields.object("keys");
        return new PushSubscription(
                endpoint,
                origin,
                base64url(keys, "p256dh", PUBLIC_KEY_BYTES),
                base64url(keys, "auth", SECRET_BYTES),
                fields.language("lang"),
                contact);
    }

    public static byte[] message(Code code, Notice.Kind kind, Words words) {
        return RecordJson.write(new Message(code, kind, words.title(), words.body()));
    }

    /** It uses the parser that the HTTP client uses, so that the origin which is checked is the one that is called. */
    public static String originOf(String endpoint) throws Refusal {
        String complaint = "endpoint must be an http or https URL of at most " + LONGEST_ENDPOINT
                + " characters, with no user name";
        BAD_REQUEST.unless(
                endpoint.length() <= LONGEST_ENDPOINT
                        && WEB_ADDRESS.matcher(endpoint).matches(),
                complaint);
        try {
            var url = new URI(endpoint);
            BAD_REQUEST.unless(url.getHost() != null && url.getRawUserInfo() == null, complaint);
            int usualPort = url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
            String port = url.getPort() == -1 || url.getPort() == usualPort ? "" : ":" + url.getPort();
            return (url.getScheme() + "://" + url.getHost() + port).toLowerCase(Locale.ROOT);
        } catch (URISyntaxException e) {
            throw BAD_REQUEST.because(complaint);
        }
    }

    /** Programs often send plain base64 instead, so that is taken too. */
    private static String base64url(Fields keys, String field, int length) throws Refusal {
        String complaint = "keys." + field + " must be " + length + " bytes in base64url";
        String text = keys.text(field).replace('+', '-').replace('/', '_');
        try {
            BAD_REQUEST.unless(Base64.getUrlDecoder().decode(text).length == length, complaint);
        } catch (IllegalArgumentException e) {
            throw BAD_REQUEST.because(complaint);
        }
        return text;
    }
}
