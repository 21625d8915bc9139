package noughts.server.store.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static noughts.server.store.postgres.DriverSettings.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import noughts.server.store.database.StoreException;
import org.jspecify.annotations.Nullable;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** libpq's rules for when to use TLS and whom to trust, where the JDBC driver's are weaker or different. */
final class TlsSettings {
    private static final Logger LOG = LoggerFactory.getLogger(TlsSettings.class);
    private static final List<String> WEAKEST_FIRST =
            List.of("disable", "allow", "prefer", "require", "verify-ca", "verify-full");

    private TlsSettings() {}

    /** Removes the parameters that it deals with, and returns the driver's settings for them. */
    static Map<String, String> takeFrom(Map<String, String> parameters) throws StoreException {
        String root = parameters.remove("sslrootcert");
        String mode = parameters.remove("sslmode");
        // Node.js's way to say that the certificate is not to be checked at all.
        boolean unchecked = "no-verify".equals(mode);
        mode = mode(unchecked ? "require" : mode, parameters);
        if ("system".equals(root)) {
            return trustSystem(mode, parameters);
        }

        var settings = new HashMap<String, String>();
        if (root != null && !root.isEmpty()) {
            settings.put("sslrootcert", root);
        }
        if (mode != null) {
            boolean checked = mode.equals("require") && !unchecked && hasRoot(settings.get("sslrootcert"));
            settings.put("sslmode", checked ? "verify-ca" : mode);
        }
        if (!parameters.containsKey("sslfactory") && isPem(parameters.get("sslkey"))) {
            settings.put("sslfactory", PemSslFactory.class.getName());
        }
        return settings;
    }

    /** Where libpq and the driver look for a file that the URL doesn't name. */
    static Path defaultFile(String name) {
        return System.getProperty("os.name").startsWith("Windows")
                ? Path.of(System.getenv("APPDATA"), "postgresql", name)
                : Path.of(System.getProperty("user.home"), ".postgresql", name);
    }

    /** The driver reads the binary forms, DER and PKCS#12, and reports a key file that can't be read. */
    private static boolean isPem(@Nullable String keyFile) {
        try {
            return keyFile != null
                    && Files.readString(Path.of(keyFile), ISO_8859_1).contains("-----BEGIN ");
        } catch (IOException e) {
            return false;
        }
    }

    /** Where libpq has a root certificate, it checks the server's against it even under {@code require}. */
    private static boolean hasRoot(@Nullable String named) {
        if (named == null) {
            return Files.exists(defaultFile("root.crt"));
        }
        if (!Files.exists(Path.of(named))) {
            LOG.warn("The PostgreSQL URL's sslrootcert names no file, so the server's certificate is not checked");
            return false;
        }
        return true;
    }

    /** The mode that {@code sslmode} and its older spellings ask for, if any. */
    private static @Nullable String mode(@Nullable String given, Map<String, String> parameters) throws StoreException {
        String mode = given == null ? null : given.toLowerCase(Locale.ROOT);
        if (mode != null && !WEAKEST_FIRST.contains(mode)) {
            throw refusal("sslmode", "must be one of " + String.join(", ", WEAKEST_FIRST));
        }
        boolean ssl = isOn("ssl", parameters);
        boolean requireSsl = isOn("requiressl", parameters);
        // The driver documents a bare ssl=true as a full check, which is stricter than libpq.
        if (ssl && mode == null) {
            return "verify-full";
        }
        boolean weaker = mode == null || WEAKEST_FIRST.indexOf(mode) < WEAKEST_FIRST.indexOf("require");
        return (ssl || requireSsl) && weaker ? "require" : mode;
    }

    private static boolean isOn(String name, Map<String, String> parameters) throws StoreException {
        String value = parameters.remove(name);
        if (value != null && !value.matches("(?i)true|false|1|0|")) {
            throw refusal(name, "must be true or false; use sslmode to say more");
        }
        return value != null && !value.matches("(?i)false|0");
    }

    /** Anyone can get a certificate from a public authority, so trusting those is safe only if the name is checked. */
    private static Map<String, String> trustSystem(@Nullable String mode, Map<String, String> parameters)
            throws StoreException {
        if (mode != null && !mode.equals("verify-full")) {
            throw refusal("sslrootcert=system", "needs sslmode=verify-full");
        }
        if (parameters.containsKey("sslcert")) {
            throw refusal("sslcert", "can't go with sslrootcert=system; name the authority's file");
        }
        return Map.of("sslmode", "verify-full", "sslfactory", DefaultJavaSSLFactory.class.getName());
    }
}
