package noughts.server.moderation;

import static noughts.server.moderation.TerminalText.quoted;
import static noughts.server.moderation.TerminalText.words;

import java.util.ArrayList;
import java.util.List;
import noughts.engine.Format;
import noughts.engine.Mark;
import noughts.engine.Score;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Series;

/** Describes a lobby for a terminal, with all that its players typed. */
record LobbyReport(Lobby lobby, List<ChatMessage> chat) {
    List<String> lines() {
        var lines = new ArrayList<String>();
        lines.add("Variant: " + describeMatch(lobby.rules().matchFormat()));
        lines.add("Phase: " + words(lobby.phase()) + score());
        for (Mark mark : Mark.values()) {
            lines.add(mark + ": " + seat(mark));
        }
        lines.add(chat.isEmpty() ? "Chat: none" : "Chat:");
        chat.forEach(message -> lines.add("  " + message.mark() + " " + describe(message.content())));
        return lines;
    }

    static String describeMatch(Format format) {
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

    private static String describe(ChatContent content) {
        return content instanceof ChatContent.Words typed
                ? quoted(typed.text())
                : "(" + words((ChatContent.Reaction) content) + ")";
    }
}
