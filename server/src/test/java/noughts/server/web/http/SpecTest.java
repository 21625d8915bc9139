package noughts.server.web.http;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import noughts.server.testing.OnSqlite;
import noughts.server.testing.Spec;
import org.junit.jupiter.api.Test;

/**
 * Every test checks its frames and responses against the API documents. This one checks the documents' addresses, and
 * the checker itself.
 */
class SpecTest extends OnSqlite {
    @Test
    void theDocumentsNameTheSiteAsTheWorldKnowsIt() {
        restart(0, "--public-url=https://example.org/games/ttt");

        assertHas(server.api("openapi.json"), "openapi: '3.1.0', servers: [{url: 'https://example.org/games/ttt'}]");
        assertHas(
                server.api("asyncapi.json"),
                "asyncapi: '3.0.0', servers: {site: {host: 'example.org', protocol: 'wss', pathname: '/games/ttt'}}");
    }

    @Test
    void aFrameThatTheDocumentsDoNotDescribeIsAFault() {
        Spec spec = Spec.servedAt(URI.create("http://127.0.0.1:" + server.port() + "/api/v1/"));
        String state = server.friends("").ada().state().toString();

        assertThat(spec.faultsOfFrame("/api/v1/lobbies/", json(state))).isEmpty();
        assertThat(spec.faultsOfFrame("/api/v1/rooms/", json(state))).isNotEmpty();
        assertThat(List.of(
                        state.replace("\"draws\":0", "\"draws\":0,\"byes\":0"),
                        state.replace("\"seats\":{", "\"seats\":{\"Z\":null,"),
                        state.replace("\"playing\"", "\"paused\""),
                        state.replace("\"state\"", "\"news\"")))
                .allSatisfy(wrong -> assertThat(spec.faultsOfFrame("/api/v1/lobbies/", json(wrong)))
                        .isNotEmpty());
    }
}
