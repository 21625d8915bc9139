package noughts.server.moderation;

import static noughts.server.moderation.Terminal.quoted;
import static noughts.server.moderation.Terminal.words;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Score;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatLine;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Series;

/** A lobby in lines for a person to read, with all that its players typed. */
record LobbyReport(Lobby lobby, List<ChatLine> chat) {
    List<String> lines() {
        var lines = new ArrayList<String>();
        lines.add("Variant: " + game(lobby.rules().format()));
        lines.add("Phase: " + words(lobby.phase()) + score());
        for (Mark mark : Mark.values()) {
            lines.add(mark + ": " + seat(mark));
        }
        lines.add(chat.isEmpty() ? "Chat: none" : "Chat:");
        chat.forEach(line -> lines.add("  " + line.mark() + " " + remark(line.remark())));
        return lines;
    }

    static String game(Format format) {
        return words(format.variant()) + (format.bestOf() == 0 ? ", open-ended" : ", best of " + format.bestOf());
    }

    private String score() {
        Series series = lobby.series();
        if (series == null) {
            return "";
        }
        Score score = series.match().score();
        return " (match %s: X %s, O %s, drawn %s)".formatted(series.number(), score.x(), score.o(), score.draws());
    }

    private String seat(Mark mark) {
        Seat seat = lobby.seats().of(mark);
        if (seat == null) {
            return "free";
        }
        return quoted(seat.name().value()) + (seat.bot() == null ? "" : " (bot)");
    }

    private static String remark(ChatContent remark) {
        return remark instanceof ChatContent.Words typed
                ? quoted(typed.text())
                : "(" + words((ChatContent.Reaction) remark) + ")";
    }
}
