package noughts.server.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

class PostgresUrlTest {
    private static PGSimpleDataSource source(String url) throws Exception {
        return PostgresUrl.parse(url).source();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ada:p%40s%2Fs+@db.example:6543/games?sslmode=require                  | db.example | 6543 | ada      | p@s/s+
            postgresql://ada.ref:a:b@c@my_db/games?sslmode=no-verify&pgbouncer=true&supa=x   | my_db      | 5432 | ada.ref  | a:b@c
            postgresql://ada:%C3%A9@[::1]/games?sslmode=require&channel_binding=require      | [::1]      | 5432 | ada      | é
            postgresql://db/games?user=ada@host&password=a+b&sslmode=require                 | db         | 5432 | ada@host | a+b
            postgresql://ada:b@db:46549/games?ssl=true&sslmode=require                       | db         | 46549 | ada     | b
            postgresql://ada:b@other:1/else?host=db&port=2&dbname=games&requiressl=1         | db         | 2    | ada      | b
            postgresql:///games?host=::1&user=ada&password=b&sslmode=require&sslsni=1        | [::1]      | 5432 | ada      | b
            jdbc:postgresql://db:1/games?user=ada&password=a%26b+c&sslmode=require           | db         | 1    | ada      | a&b c
            """)
    void providersFormsAreUnderstood(String url, String host, int port, String user, String password) throws Exception {
        PGSimpleDataSource source = source(url);

        assertThat(source.getServerNames()).containsExactly(host);
        assertThat(source.getPortNumbers()).containsExactly(port);
        assertThat(source.getDatabaseName()).isEqualTo("games");
        assertThat(source.getUser()).isEqualTo(user);
        assertThat(source.getPassword()).isEqualTo(password);
        assertThat(source.getSslMode()).isEqualTo("require");
        assertThat(PostgresUrl.parse(url).toString()).doesNotContain("ada");
    }

    @Test
    void severalHostsCanStandForOnePrimary() throws Exception {
        PGSimpleDataSource source = source("postgres://a:b@one:1,two:2/games?target_session_attrs=read-write");

        assertThat(source.getServerNames()).containsExactly("one", "two");
        assertThat(source.getTargetServerType()).isEqualTo("primary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres://a:12/secret@db/x", "postgres://a:secret%@db/x", "postgres://a:secret@/x"})
    void anAmbiguousUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> PostgresUrl.parse(url))
                .hasMessageContaining("percent-encoded")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hostaddr=10.0.0.1",
                "host=/run/postgresql",
                "port=secret",
                "port=1,2",
                "service=games",
                "passfile=/secret",
                "sslmode=secret",
                "sslMode=require",
                "ssl-mode=REQUIRED",
                "ssl=secret",
                "sslcrl=/secret",
                "sslsni=0",
                "sslcertmode=require",
                "ssl_min_protocol_version=TLSv1.3",
                "sslrootcert=system&sslmode=require",
                "target_session_attrs=standby",
                "connect_timeout=secret"
            })
    void aParameterThatCannotBeHonouredIsRefusedByName(String query) {
        assertThatThrownBy(() -> PostgresUrl.parse("postgres://db/games?" + query))
                .hasMessageContaining("URL's " + query.substring(0, query.indexOf('=')))
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://db/games?ssl=true                     | verify-full
            postgres://db/games?ssl=true&sslmode=require     | require
            postgres://db/games?requiressl=1                 | require
            jdbc:postgresql://db/games?ssl=1&sslmode=prefer  | require
            postgres://db/games?sslmode=disable&ssl=true     | require
            postgres://db/games?sslmode=verify-full&ssl=true | verify-full
            postgres://db/games?sslrootcert=system           | verify-full
            postgres://db/games?ssl=true&sslrootcert=system  | verify-full
            postgres://db/games?ssl=true&sslfactory=a.Class  | verify-full
            jdbc:postgresql://db/games?ssl=true              | verify-full
            """)
    void noSpellingWeakensTls(String url, String mode) throws Exception {
        assertThat(source(url).getSslMode()).isEqualTo(mode);
    }

    @Test
    void aDatabasesNameIsDecodedOnce() throws Exception {
        assertThat(source("postgres://db/a+b%2F%2520").getDatabaseName()).isEqualTo("a+b/%20");
    }
}
