package noughts.server.common;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

public final class Sha256 {
    private Sha256() {}

    public static byte[] of(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** The hash in the form that a Content Security Policy and an integrity attribute need. */
    public static String forBrowser(byte[] content) {
        return "sha256-" + Base64.getEncoder().encodeToString(of(content));
    }
}
