package noughts.server.protocol;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import noughts.server.room.Event;
import noughts.server.room.Knockout;
import noughts.server.room.Pairing;
import noughts.server.room.PlaceRequest;
import noughts.server.room.Player;
import noughts.server.room.PlayerId;
import noughts.server.room.Room;
import noughts.server.room.Settings;
import noughts.server.room.Standing;
import noughts.server.room.Standings;
import noughts.server.room.TableRules;
import noughts.server.room.Tie;
import noughts.server.room.Verdict;
import org.jspecify.annotations.Nullable;

/** The shape of a {@code room} message, and of the parts that other messages share with it. */
final class RoomJson {
    private RoomJson() {}

    static void room(Json json, Standings standings, @Nullable Long msLeft, long waitSeconds) throws IOException {
        Room room = standings.room();
        Event event = room.event();
        json.put("type", "room");
        json.put("code", room.code().value());
        json.put("version", room.version());
        json.put("event", event.number());
        json.put("phase", event.phase());
        json.put("ending", event.isEnding());
        settings(json, room.settings());
        json.put("locked", room.door().locked());
        json.put("waitSeconds", waitSeconds);
        json.putOrNull("msLeft", msLeft);
        json.objects("players", standings.rows(), RoomJson::standing);
        json.texts("barred", standings.barred());
        json.objects("tables", standings.tablesInPlay(), RoomJson::table);
        if (event.schedule() instanceof Knockout knockout) {
            json.rowsOfObjects("bracket", knockout.rounds(), RoomJson::tie);
        }
        List<PlayerId> queue = standings.queue();
        if (queue != null) {
            json.texts("queue", queue);
        }
        json.texts("winners", standings.winners());
    }

    static void standing(Json json, Standing standing) throws IOException {
        Player player = standing.player();
        json.put("id", player.id().toString());
        json.put("name", player.name().value());
        json.put("bot", player.bot());
        json.put("status", standing.status());
        json.put("points", player.card().points());
        json.put("won", player.card().won());
        json.put("drawn", player.card().drawn());
        json.put("lost", player.card().lost());
        json.put("rank", standing.rank());
        if (player.availability() == Player.Availability.ABSENT) {
            json.put("absent", true);
        }
        if (player.availability() == Player.Availability.RESTING && standing.status() == Standing.Status.PLAYING) {
            json.put("resting", true);
        }
        if (player.isRemoved()) {
            json.put("removed", true);
        }
    }

    static void table(Json json, Pairing table) throws IOException {
        json.put("table", table.table().value());
        json.put("X", table.x().toString());
        json.put("O", table.o().toString());
    }

    static void match(Json json, Pairing table, @Nullable Verdict verdict) throws IOException {
        table(json, table);
        json.objectOrNull("result", verdict, RoomJson::verdict);
    }

    static void request(Json json, PlaceRequest request) throws IOException {
        json.put("request", request.id());
        json.put("player", request.player().toString());
    }

    private static void settings(Json json, Settings settings) throws IOException {
        TableRules rules = settings.rules();
        json.put("format", settings.format());
        json.put("title", settings.title());
        json.put("minutes", settings.minutes());
        json.put("names", settings.names());
        json.object("rules", () -> {
            json.put("variant", rules.format().game());
            json.put("bestOf", rules.format().bestOf());
            json.put("tiebreak", rules.format().tiebreak());
            json.put("turnSeconds", rules.turnSeconds());
            json.put("chat", rules.chat());
        });
    }

    private static void tie(Json json, Tie tie) throws IOException {
        json.texts("players", Arrays.asList(tie.first(), tie.second()));
        json.objectOrNull("result", tie.verdict(), RoomJson::verdict);
    }

    private static void verdict(Json json, Verdict verdict) throws IOException {
        json.put("winner", verdict.winner() == null ? null : verdict.winner().toString());
        json.put("reason", verdict.reason());
    }
}
