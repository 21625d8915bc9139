package noughts.server.web.http;

import static noughts.server.testing.Jsons.assertHas;
import static noughts.server.testing.Jsons.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Locale;
import noughts.server.testing.Group;
import noughts.server.testing.RoomsOnSqlite;
import org.junit.jupiter.api.Test;

/** A room's link, and what can be fetched about it. */
class RoomPagesTest extends RoomsOnSqlite {
    private static String header(HttpResponse<String> reply, String name) {
        return reply.headers().firstValue(name).orElseThrow();
    }

    private String preview(String path) {
        return server.get(path).body().replaceFirst("(?s).*\"og:title\" content=\"([^\"]*)\".*", "$1");
    }

    @Test
    void aLinkHasAPreviewInWhichATitleStaysText() {
        JsonNode created = json(server.tryCreateRoom("title: '\"><b>$1 {{root}} محمد', format: 'knockout'")
                .body());
        String path = URI.create(created.get("url").asText()).getPath();

        assertThat(path).isEqualTo("/r/" + created.get("code").asText());
        assertThat(preview(path)).isEqualTo("&quot;&gt;&lt;b&gt;$1 {{root}} محمد: join the Tic-Tac-Toe knockout");
        assertThat(preview("/r/" + server.createRoom("rules: {variant: 'ultimate'}")))
                .isEqualTo("Join the Ultimate Tic-Tac-Toe arena");
        assertThat(preview("/l/" + group("", "Ada", "Ben").start().tableOf("Ada")))
                .isEqualTo("Ada plays Ben at Tic-Tac-Toe, one round");
    }

    @Test
    void aCodeLeadsToItsOwnKindOfPage() {
        String room = server.createRoom("");
        String lobby = server.create("");

        assertThat(header(server.get("/l/" + room), "Location")).isEqualTo("../r/" + room);
        assertThat(header(server.get("/r/" + lobby), "Location")).isEqualTo("../l/" + lobby);
        assertThat(header(server.get("/r/" + room.toLowerCase(Locale.ROOT) + "?projector"), "Location"))
                .isEqualTo("../r/" + room + "?projector");
        assertThat(server.get("/r/AAAAAAAA").statusCode()).isEqualTo(404);
        assertHas(server.api("codes/" + room.toLowerCase(Locale.ROOT)), "code: '" + room + "', kind: 'room'");
        assertHas(server.api("codes/" + lobby), "kind: 'lobby'");
    }

    @Test
    void aRoomsQrCodeIsOfItsOwnLink() {
        String query = "/AAAAAAAA/qr.svg?base=https://example.org";

        assertThat(server.get("/api/v1/rooms" + query).body())
                .startsWith("<svg")
                .isNotEqualTo(server.get("/api/v1/lobbies" + query).body());
    }

    @Test
    void theStandingsDownloadWithEveryNameAsText() {
        Group group = group("format: 'league', title: '../\"x\"'", "Ada", "Ben");
        group.player("Ada").send("rename", "name: '=1+1'").sync();
        group.player("Ben").send("rename", "name: '李, \"محمد\"'").sync();
        group.start().playToTheEnd();

        HttpResponse<String> csv = server.get("/api/v1/rooms/" + group.code + "/standings.csv");

        assertThat(header(csv, "Content-Type")).isEqualToIgnoringWhitespace("text/csv; charset=utf-8");
        assertThat(header(csv, "Content-Disposition"))
                .isEqualTo("attachment; filename=\"standings-" + group.code + "-1.csv\"");
        assertThat(csv.body().split("\r\n"))
                .containsExactly(
                        "\uFEFFrank,name,points,won,drawn,lost,status",
                        "1,'=1+1,2,1,0,0,winner",
                        "2,\"李, \"\"محمد\"\"\",0,0,0,1,finished");
    }

    @Test
    void aBadRequestForARoomNamesItsField() {
        HttpResponse<String> reply = server.tryCreateRoom("rules: {turnSeconds: 4}");

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(json(reply.body()).get("detail").asText()).startsWith("rules.turnSeconds");
    }
}
