package noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL address in the forms that hosting providers give out. Its text never shows the password. */
final class PostgresUrl {
    private static final Pattern SCHEME = Pattern.compile("(?i)(jdbc:)?postgres(?:ql)?://");
    private static final String PORT = "(?:[1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::" + PORT + ")?";
    // java.net.URI refuses underscores in hosts, lists of hosts, and a bare @ in a password.
    private static final Pattern REST = Pattern.compile("(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?" + "(?<hosts>"
            + HOST + "(?:," + HOST + ")*)(?:/(?<database>[^?@&;=]*))?(?:\\?(?<query>.*))?");

    /** Parameters that the driver spells differently from libpq. */
    private static final Map<String, String> RENAMED = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout");

    private final String address;
    private final Properties settings = new Properties();

    private PostgresUrl(Matcher parts, boolean jdbc) {
        address = parts.group("hosts") + "/" + Objects.requireNonNullElse(parts.group("database"), "");
        settings.setProperty("ApplicationName", "noughts");
        settings.setProperty("connectTimeout", "3");
        settings.setProperty("socketTimeout", "5");
        for (String name : List.of("user", "password")) {
            if (parts.group(name) != null) {
                settings.setProperty(name, decode(parts.group(name), false));
            }
        }
        for (String pair : Objects.requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                set(pair.substring(0, equals), decode(pair.substring(equals + 1), jdbc));
            } else if (!pair.isEmpty()) {
                set(pair, "");
            }
        }
    }

    static boolean matches(String location) {
        return SCHEME.matcher(location).lookingAt();
    }

    static PostgresUrl parse(String location) throws StoreException {
        Matcher scheme = SCHEME.matcher(location);
        if (scheme.lookingAt()) {
            Matcher parts = REST.matcher(location.substring(scheme.end()).strip());
            // A percent sign that starts no escape is a password that nobody encoded.
            if (parts.matches() && !parts.group().matches(".*%(?!\\p{XDigit}{2}).*")) {
                return new PostgresUrl(parts, scheme.group(1) != null);
            }
        }
        throw new StoreException("a PostgreSQL URL must look like postgres://user:password@host:5432/database,"
                + " with a valid port, and any / ? or % in the password percent-encoded");
    }

    DataSource source() throws SQLException {
        var source = new PGSimpleDataSource();
        source.setUrl("jdbc:postgresql://" + address);
        for (String name : settings.stringPropertyNames()) {
            // Providers add parameters for other clients.
            if (PGProperty.forName(name) != null) {
                source.setProperty(name, settings.getProperty(name));
            }
        }
        return source;
    }

    /** Turning server-side statements off is what a URL for PgBouncer does. */
    boolean isPooled() {
        return "0".equals(settings.getProperty("prepareThreshold"));
    }

    private void set(String name, String value) {
        switch (name + "=" + value) {
            case "sslmode=no-verify" -> settings.setProperty("sslmode", "require");
            case "sslrootcert=system" -> settings.setProperty("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
            case "target_session_attrs=read-write", "target_session_attrs=primary" ->
                settings.setProperty("targetServerType", "primary");
            case "pgbouncer=true" -> settings.setProperty("prepareThreshold", "0");
            default -> settings.setProperty(RENAMED.getOrDefault(name, name), value);
        }
    }

    /** A plus sign is a space only in the query of a JDBC URL. */
    private static String decode(String text, boolean plusIsSpace) {
        return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
    }

    @Override
    public String toString() {
        return "PostgreSQL at " + address;
    }
}
