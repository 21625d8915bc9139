package noughts.server.store.postgres;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import noughts.server.store.database.StoreException;
import org.postgresql.PGProperty;

/**
 * Translates libpq's parameters for the JDBC driver. One that changes where or how safely we connect is honoured or
 * refused, and never ignored.
 */
final class DriverSettings {
    private static final String LOGIN_SECONDS = "15";

    /** libpq's names for the parameters that the driver has under other names. */
    private static final Map<String, String> RENAMED = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "gssencmode", "gssEncMode",
            "krbsrvname", "kerberosServerName",
            "require_auth", "requireAuth",
            "sslnegotiation", "sslNegotiation");

    /** Values that ask for no more than the driver does anyway. */
    private static final Pattern DRIVER_DEFAULTS = Pattern.compile("sslsni=1|sslcertmode=allow|sslcompression=[01]"
            + "|ssl_min_protocol_version=(?i:TLSv1(\\.[12])?)|ssl_max_protocol_version=(?i:TLSv1\\.3)"
            + "|gssdelegation=0|load_balance_hosts=disable|pgbouncer=false");

    private static final Set<String> UNSUPPORTED =
            Set.of("hostaddr", "service", "servicefile", "passfile", "requirepeer", "load_balance_hosts");
    /** Also catches other clients' names and slips such as {@code sslMode}, which would leave us in plain text. */
    private static final Pattern ABOUT_SAFETY = Pattern.compile("(?i).*(ssl|tls|gss).*|oauth_.*");

    private final Map<String, String> settings = new HashMap<>(Map.of(
            "ApplicationName", "noughts",
            "connectTimeout", "3",
            "loginTimeout", LOGIN_SECONDS,
            "socketTimeout", "5"));

    private DriverSettings() {}

    static Map<String, String> of(Map<String, String> parameters) throws StoreException {
        var translation = new DriverSettings();
        var rest = new HashMap<>(parameters);
        translation.settings.putAll(TlsSettings.takeFrom(rest));
        for (Map.Entry<String, String> parameter : rest.entrySet()) {
            translation.add(parameter.getKey(), parameter.getValue());
        }
        return Map.copyOf(translation.settings);
    }

    /** The value isn't quoted back, since a mistyped URL may have put a password there. */
    static StoreException refusal(String parameter, String problem) {
        return new StoreException("the PostgreSQL URL's " + parameter + " " + problem);
    }

    private void add(String name, String value) throws StoreException {
        String pair = name + "=" + value;
        if (DRIVER_DEFAULTS.matcher(pair).matches()) {
            return;
        }
        if (pair.equals("pgbouncer=true")) {
            settings.put("prepareThreshold", "0");
        } else if (pair.equals("load_balance_hosts=random")) {
            settings.put("loadBalanceHosts", "true");
        } else if (name.equals("target_session_attrs")) {
            if (!Set.of("any", "read-write", "primary").contains(value)) {
                throw refusal(name, "must allow the primary, since every move is a write");
            }
            settings.putIfAbsent("targetServerType", "primary");
        } else if (name.equals("connect_timeout")) {
            if (!value.matches("\\d{1,5}")) {
                throw refusal(name, "must be a number of seconds");
            }
            settings.put("connectTimeout", value);
        } else {
            passOn(name, value);
        }
    }

    private void passOn(String name, String value) throws StoreException {
        String driversName = RENAMED.getOrDefault(name, name);
        boolean known = PGProperty.forName(driversName) != null;
        if (UNSUPPORTED.contains(name) || (!known && ABOUT_SAFETY.matcher(name).matches())) {
            throw refusal(name, "is not supported");
        }
        // Providers add parameters for other clients.
        if (known) {
            settings.put(driversName, value);
        }
    }
}
