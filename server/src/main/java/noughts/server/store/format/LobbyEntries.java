package noughts.server.store.format;

import static java.util.Objects.requireNonNull;

import noughts.engine.Mark;
import noughts.server.common.Key;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.ClockReading;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import org.jspecify.annotations.Nullable;

/** The entries of a lobby's history as they are stored. */
final class LobbyEntries {
    private LobbyEntries() {}

    record SheetData(int match, int number, RoundRow round, int given, int takeBacks) {
        static SheetData of(Scoresheet sheet) {
            return new SheetData(
                    sheet.match(), sheet.number(), RoundRow.of(sheet.round()), sheet.given(), sheet.takeBacks());
        }

        Scoresheet scoresheet(long seq) {
            return new Scoresheet(seq, match, number, round.round(), given, takeBacks);
        }
    }

    record ChatData(Mark mark, @Nullable String text, ChatContent.@Nullable Reaction reaction) {
        static ChatData of(ChatMessage message) {
            return message.content() instanceof ChatContent.Words words
                    ? new ChatData(message.mark(), words.text(), null)
                    : new ChatData(message.mark(), null, (ChatContent.Reaction) message.content());
        }

        ChatMessage chatMessage(long seq) {
            return new ChatMessage(seq, mark, text == null ? requireNonNull(reaction) : new ChatContent.Words(text));
        }
    }

    record DeclinedData(String key, long at) {
        static DeclinedData of(Declined declined) {
            return new DeclinedData(declined.key().hash(), declined.at());
        }

        Declined declined(long seq) {
            return new Declined(seq, new Key(key), at);
        }
    }

    record ReadingData(long deadline, long at) {
        static ReadingData of(ClockReading reading) {
            return new ReadingData(reading.deadline(), reading.at());
        }

        ClockReading reading(long seq) {
            return new ClockReading(seq, deadline, at);
        }
    }
}
