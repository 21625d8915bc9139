package noughts.server.web.http;

import java.util.Map;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.server.common.Language;
import noughts.server.common.Name;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Seat;
import noughts.server.protocol.Spelling;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.Room;
import noughts.server.room.state.Settings;

/** Writes what a chat app shows for a link, in the language of whoever made it. */
record Invitations(Assets assets) {
    /**
     * The texts of a link's preview.
     *
     * @param description for a search engine
     * @param callToAction what a chat app shows under the title
     */
    record Preview(String title, String description, String callToAction) {}

    /** For a page that doesn't belong to a lobby or a room. */
    Preview toSite(String title) {
        return toPlay(title, assets.catalogue(Language.EN));
    }

    Preview toPuzzles(Language language) {
        Catalogue words = assets.catalogue(language);
        return toLook(words.text("preview.daily"), words.text("preview.daily.about"));
    }

    Preview to(Lobby lobby) {
        Catalogue words = assets.catalogue(lobby.language());
        String game = matchOf(lobby.rules().matchFormat(), words);
        if (lobby.phase() == Phase.WAITING) {
            String host = nameOf(lobby, lobby.creator(), words);
            return toPlay(words.text("preview.invites", Map.of("name", host, "game", game)), words);
        }
        Map<String, String> values =
                Map.of("name", nameOf(lobby, Mark.X, words), "other", nameOf(lobby, Mark.O, words), "game", game);
        String tap = lobby.phase() == Phase.MATCH_OVER ? "preview.tap.results" : "preview.tap.watch";
        return toLook(words.text("preview.plays", values), words.text(tap));
    }

    Preview to(Room room) {
        Catalogue words = assets.catalogue(room.language());
        if (room.hasPlaceForNewcomer()) {
            return toPlay(titleOf(room, "preview.join", words), words);
        }
        return room.event().phase() == RoomPhase.FINISHED
                ? toLook(titleOf(room, "preview.results", words), words.text("preview.tap.results"))
                : toLook(titleOf(room, "preview.watch", words), words.text("preview.tap.watch"));
    }

    private static Preview toPlay(String title, Catalogue words) {
        return new Preview(title, words.text("preview.about"), words.text("preview.tap.play"));
    }

    private static Preview toLook(String title, String callToAction) {
        return new Preview(title, callToAction, callToAction);
    }

    private static String titleOf(Room room, String key, Catalogue words) {
        Settings settings = room.settings();
        String eventKey = switch (settings.format()) {
            case ARENA -> "preview.event.arena";
            case LEAGUE -> "preview.event.league";
            case KNOCKOUT -> "preview.event.knockout";
            case WINNER_STAYS -> "preview.event.winnerStays";
        };
        String event =
                words.text(eventKey, Map.of("game", gameOf(settings.rules().matchFormat(), words)));
        String title = settings.title();
        return title == null
                ? words.text(key, Map.of("event", event))
                : words.text(key + ".titled", Map.of("text", title, "event", event));
    }

    private static String nameOf(Lobby lobby, Mark mark, Catalogue words) {
        Seat seat = lobby.seats().taken(mark);
        if (lobby.isRemoved(mark)) {
            return words.text("preview.removed");
        }
        return seat.bot() == null
                ? words.name(seat.name())
                : seat.name().value().replace(Name.COMPUTER.value(), words.text("seat.computer"));
    }

    private static String matchOf(Format format, Catalogue words) {
        String game = gameOf(format, words);
        return switch (format.bestOf()) {
            case 0 -> game;
            case 1 -> words.text("preview.oneRound", Map.of("game", game));
            default -> words.text("preview.bestOf", Map.of("game", game, "n", Integer.toString(format.bestOf())));
        };
    }

    /** A variant that has no name of its own in the catalogue is called Tic-Tac-Toe. */
    private static String gameOf(Format format, Catalogue words) {
        String ownName = "preview.game." + Spelling.of(format.variant());
        return words.text(words.has(ownName) ? ownName : "preview.game");
    }
}
