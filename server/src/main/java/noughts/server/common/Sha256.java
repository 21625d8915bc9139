package noughts.server.common;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The one hash that the server uses. */
public final class Sha256 {
    private Sha256() {}

    public static byte[] of(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** As a browser takes it, in a security policy or an integrity check. */
    public static String forBrowser(byte[] content) {
        return "sha256-" + Base64.getEncoder().encodeToString(of(content));
    }
}
