package noughts.server.web.http;

import noughts.engine.Game;
import noughts.engine.GameFormat;
import noughts.engine.Mark;
import noughts.server.lobby.Lobby;
import noughts.server.room.Room;
import noughts.server.room.Settings;

/** What a chat app shows for a link. */
final class Invitations {
    private Invitations() {}

    static String to(Lobby lobby) {
        GameFormat format = lobby.rules().format();
        int bestOf = format.bestOf();
        String length = bestOf == 0 ? "" : bestOf == 1 ? ", one round" : ", best of " + bestOf;
        if (lobby.room() != null) {
            return nameOf(lobby, Mark.X) + " plays " + nameOf(lobby, Mark.O) + " at " + gameOf(format) + length;
        }
        return nameOf(lobby, lobby.host()) + " invites you to " + gameOf(format) + length;
    }

    static String to(Room room) {
        Settings settings = room.settings();
        String game = gameOf(settings.rules().format());
        String event = switch (settings.format()) {
            case ARENA -> "the " + game + " arena";
            case LEAGUE -> "the " + game + " league";
            case KNOCKOUT -> "the " + game + " knockout";
            case WINNER_STAYS -> game + ", winner stays on";
        };
        return settings.title() == null ? "Join " + event : settings.title() + ": join " + event;
    }

    private static String nameOf(Lobby lobby, Mark mark) {
        return lobby.seats().taken(mark).name().value();
    }

    private static String gameOf(GameFormat format) {
        return format.game() == Game.ULTIMATE ? "Ultimate Tic-Tac-Toe" : "Tic-Tac-Toe";
    }
}
