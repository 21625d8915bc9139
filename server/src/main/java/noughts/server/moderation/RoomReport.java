package noughts.server.moderation;

import static noughts.server.moderation.Terminal.quoted;
import static noughts.server.moderation.Terminal.words;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Mark;
import noughts.server.lobby.Lobby;
import noughts.server.room.Room;
import noughts.server.room.results.Standings;
import noughts.server.room.results.StandingsRow;

/** A room in lines for a person to read. Chat is at its tables, so it says which of them have any. */
record RoomReport(Room room) {
    List<String> lines() {
        String title = room.settings().title();
        var lines = new ArrayList<String>();
        lines.add("Title: " + (title == null ? "none" : quoted(title)));
        lines.add("Variant: " + words(room.settings().format()) + ", "
                + LobbyReport.game(room.settings().rules().format()));
        lines.add("Phase: " + words(room.event().phase()));
        List<StandingsRow> players = new Standings(room).rows();
        lines.add(players.isEmpty() ? "Players: none" : "Players:");
        for (StandingsRow row : players) {
            lines.add("  " + quoted(row.player().name().value()) + " ("
                    + (row.player().isBot() ? "bot, " : "") + words(row.status()) + ")");
        }
        lines.add(room.event().counters().tables() == 0 ? "Tables: none" : "Tables:");
        return lines;
    }

    static String line(Lobby table) {
        return "  " + table.code() + " " + name(table, Mark.X) + " v " + name(table, Mark.O) + " ("
                + words(table.phase()) + (table.chatLines() == 0 ? ")" : ", with chat)");
    }

    private static String name(Lobby table, Mark mark) {
        return quoted(table.seats().taken(mark).name().value());
    }
}
