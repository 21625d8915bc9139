package noughts.server.common;

import org.jspecify.annotations.Nullable;

/**
 * The site's settings that are public. This record is sent to clients as it is.
 *
 * @param retentionDays how long an unused lobby or room is kept
 * @param typedText whether people may type names, titles and chat
 * @param strangers whether people may seek an opponent
 * @param serviceWorker whether browsers keep the page, to open it with no connection
 * @param pushKey the public key with which browsers subscribe to pushes, or null if those are off
 */
public record Site(
        String name,
        String version,
        @Nullable String imprintUrl,
        @Nullable String privacyUrl,
        int retentionDays,
        boolean typedText,
        boolean strangers,
        boolean serviceWorker,
        @Nullable String pushKey) {

    private static final long DAY_MS = 24 * 60 * 60 * 1000L;

    public Site withPushKey(String key) {
        return new Site(name, version, imprintUrl, privacyUrl, retentionDays, typedText, strangers, serviceWorker, key);
    }

    public long retentionMs() {
        return retentionDays * DAY_MS;
    }
}
