package noughts.server.common;

/**
 * Where and how to push to one browser.
 *
 * @param origin the endpoint's, as a browser writes it
 * @param p256dh the browser's public key, in base64url
 * @param auth the browser's secret, in base64url
 * @param contact the site's address, which tells the push service who is sending
 */
public record PushSubscription(
        String endpoint, String origin, String p256dh, String auth, Language language, String contact) {
    /** Whoever has the endpoint and the keys could push to that browser, so they stay out of logs. */
    @Override
    public String toString() {
        return "a subscription at " + origin;
    }
}
