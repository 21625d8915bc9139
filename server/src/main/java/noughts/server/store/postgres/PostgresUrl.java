package noughts.server.store.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noughts.server.store.database.StoreException;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL URL, read as libpq reads it. Its text never shows the password. */
final class PostgresUrl {
    private static final Pattern SCHEME = Pattern.compile("(?i)(jdbc:)?postgres(?:ql)?://");
    private static final String PORT = "(?:[1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";
    private static final String NAME = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])";
    private static final String HOST = NAME + "(?::" + PORT + ")?";
    private static final Pattern NAME_AND_PORT = Pattern.compile("(" + NAME + ")(?::(" + PORT + "))?(?:,|$)");
    // java.net.URI refuses underscores in hosts, lists of hosts, and a bare @ in a password.
    private static final Pattern REST = Pattern.compile("(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?" + "(?<hosts>"
            + HOST + "(?:," + HOST + ")*)?(?:/(?<database>[^?@&;=]*))?(?:\\?(?<query>.*))?");

    private final String hosts;
    private final String database;
    private final Map<String, String> settings;

    private PostgresUrl(Map<String, String> parameters) throws StoreException {
        hosts = hosts(
                requireNonNullElse(parameters.remove("host"), ""), requireNonNullElse(parameters.remove("port"), ""));
        database = requireNonNullElse(parameters.remove("dbname"), "");
        if (hosts.contains(",")) {
            // The first host to answer may be a standby, which is of no use.
            parameters.putIfAbsent("target_session_attrs", "primary");
        }
        settings = DriverSettings.of(parameters);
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
                boolean jdbc = scheme.group(1) != null;
                Map<String, String> parameters = parameters(parts, jdbc);
                if (parameters.containsKey("host")) {
                    return new PostgresUrl(parameters);
                }
            }
        }
        throw new StoreException("a PostgreSQL URL must look like postgres://user:password@host:5432/database,"
                + " with a valid port, and any / ? or % in the password percent-encoded");
    }

    PGSimpleDataSource source() throws SQLException {
        var source = new PGSimpleDataSource();
        source.setUrl("jdbc:postgresql://" + hosts + "/" + URLEncoder.encode(database, UTF_8));
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            source.setProperty(setting.getKey(), setting.getValue());
        }
        return source;
    }

    /** Every part of the URL under libpq's name for it. The query comes last, and so wins. */
    private static Map<String, String> parameters(Matcher parts, boolean jdbc) {
        var parameters = new LinkedHashMap<String, String>();
        for (String name : List.of("user", "password")) {
            if (parts.group(name) != null) {
                parameters.put(name, decode(parts.group(name), false));
            }
        }
        if (parts.group("hosts") != null) {
            List<MatchResult> hosts =
                    NAME_AND_PORT.matcher(parts.group("hosts")).results().toList();
            parameters.put("host", hosts.stream().map(host -> host.group(1)).collect(joining(",")));
            parameters.put(
                    "port",
                    hosts.stream()
                            .map(host -> requireNonNullElse(host.group(2), ""))
                            .collect(joining(",")));
        }
        parameters.put("dbname", decode(requireNonNullElse(parts.group("database"), ""), jdbc));
        for (String pair : requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            String[] sides = pair.split("=", 2);
            if (!pair.isEmpty()) {
                parameters.put(decode(sides[0], jdbc), sides.length == 1 ? "" : decode(sides[1], jdbc));
            }
        }
        return parameters;
    }

    /** Pairs each host with its own port, or with the one port that all share. */
    private static String hosts(String nameList, String portList) throws StoreException {
        String[] names = nameList.split(",", -1);
        String[] ports = portList.split(",", -1);
        if (ports.length != 1 && ports.length != names.length) {
            throw DriverSettings.refusal("port", "must be one port, or one for each host");
        }
        var hosts = new ArrayList<String>();
        for (int i = 0; i < names.length; i++) {
            String name = names[i].contains(":") && !names[i].startsWith("[") ? "[" + names[i] + "]" : names[i];
            String port = ports[ports.length == 1 ? 0 : i];
            if (!name.matches(NAME)) {
                throw DriverSettings.refusal("host", "must be a name or an address; Unix sockets aren't supported");
            }
            if (!port.isEmpty() && !port.matches(PORT)) {
                throw DriverSettings.refusal("port", "must be from 1 to 65535");
            }
            hosts.add(port.isEmpty() ? name : name + ":" + port);
        }
        return String.join(",", hosts);
    }

    /** A plus sign is a space only in a JDBC URL. */
    private static String decode(String text, boolean plusIsSpace) {
        return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
    }

    @Override
    public String toString() {
        return "PostgreSQL at " + hosts + "/" + database;
    }
}
