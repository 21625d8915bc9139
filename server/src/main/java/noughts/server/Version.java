package noughts.server;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/**
 * What this jar was built from.
 *
 * @param commit "unknown" if it was built outside a Git checkout
 */
record Version(String number, String commit) {
    static final Version CURRENT = read();

    private static Version read() {
        var properties = new Properties();
        try (InputStream file = requireNonNull(Version.class.getResourceAsStream("/version.properties"))) {
            properties.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String commit = requireNonNull(properties.getProperty("commit"));
        return new Version(requireNonNull(properties.getProperty("number")), commit.isEmpty() ? "unknown" : commit);
    }

    @Override
    public String toString() {
        return number + " (commit " + commit + ")";
    }
}
