package noughts.server.moderation;

import static noughts.server.moderation.TerminalText.quoted;
import static noughts.server.moderation.TerminalText.words;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Mark;
import noughts.server.lobby.Lobby;
import noughts.server.room.Room;
import noughts.server.room.results.Standings;
import noughts.server.room.results.Standings.StandingsRow;

/** Describes a room for a terminal. Chat belongs to tables, so the report only says which of them have any. */
record RoomReport(Room room) {
    List<String> lines() {
        String title = room.settings().title();
        var lines = new ArrayList<String>();
        lines.add("Title: " + (title == null ? "none" : quoted(title)));
        lines.add("Variant: " + words(room.settings().format()) + ", "
                + LobbyReport.describeMatch(room.settings().rules().matchFormat()));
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

    static String describeTable(Lobby table) {
        return "  " + table.code() + " " + name(table, Mark.X) + " v " + name(table, Mark.O) + " ("
                + words(table.phase()) + (table.chatCount() == 0 ? ")" : ", with chat)");
    }

    private static String name(Lobby table, Mark mark) {
        return quoted(table.seats().taken(mark).name().value());
    }
}
