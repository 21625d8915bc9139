package noughts.server.store.format;

import java.util.List;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;
import noughts.server.lobby.state.LobbyEntry.ClockReading;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.LobbyEntry.Scoresheet;
import noughts.server.store.format.LobbyEntries.ChatData;
import noughts.server.store.format.LobbyEntries.DeclinedData;
import noughts.server.store.format.LobbyEntries.ReadingData;
import noughts.server.store.format.LobbyEntries.SheetData;
import noughts.server.store.rows.Codec;
import noughts.server.store.rows.HistoryRing;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.EntryRow;
import org.jspecify.annotations.Nullable;

/** Writes and reads lobbies and their histories. */
public final class LobbyCodec implements Codec<Lobby> {
    public static final HistoryRing<Scoresheet> ROUNDS = new HistoryRing<>("round", 100, LobbyCodec::scoresheet);

    private static final HistoryRing<ChatMessage> TYPED_MESSAGES =
            HistoryRing.sparse("chat", ChatMessage.KEPT, LobbyCodec::chatMessage);

    private static final HistoryRing<ChatMessage> REACTIONS =
            new HistoryRing<>("reaction", ChatMessage.KEPT, LobbyCodec::chatMessage);

    /** Reactions have their own ring, so that they push out no typed message. The two rings are numbered together. */
    public static final List<HistoryRing<ChatMessage>> CHAT = List.of(TYPED_MESSAGES, REACTIONS);

    /** Numbered by version, which a request and its refusal raise by two, so an odd size uses every slot. */
    public static final HistoryRing<Declined> DECLINED = new HistoryRing<>("declined", 63, LobbyCodec::declined);

    /** Only the latest counts. It is kept outside the lobby, so that storing it doesn't change the lobby's state. */
    public static final HistoryRing<ClockReading> CLOCK = new HistoryRing<>("clock", 1, LobbyCodec::clockReading);

    @Override
    public String kind() {
        return "lobby";
    }

    @Override
    public Encoded write(Lobby lobby) {
        return RowJson.encode(LobbyRow.of(lobby));
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        if (entry instanceof Scoresheet sheet) {
            return new EntryRow(ROUNDS, entry.seq(), RowJson.encode(SheetData.of(sheet)));
        }
        if (entry instanceof ChatMessage message) {
            return new EntryRow(
                    message.isTyped() ? TYPED_MESSAGES : REACTIONS, entry.seq(), RowJson.encode(ChatData.of(message)));
        }
        if (entry instanceof Declined declined) {
            return new EntryRow(DECLINED, entry.seq(), RowJson.encode(DeclinedData.of(declined)));
        }
        if (entry instanceof ClockReading reading) {
            return new EntryRow(CLOCK, entry.seq(), RowJson.encode(ReadingData.of(reading)));
        }
        throw new IllegalArgumentException("no ring holds a " + entry.getClass().getSimpleName());
    }

    @Override
    public Lobby read(Code code, Encoded content) {
        return RowJson.decode(content, LobbyRow.class, Upgrades::lobby).lobby(code);
    }

    @Override
    public @Nullable Code parentOf(Lobby lobby) {
        return lobby.room();
    }

    private static Scoresheet scoresheet(long seq, Encoded content) {
        return RowJson.decode(content, SheetData.class, Upgrades::scoresheet).scoresheet(seq);
    }

    private static ChatMessage chatMessage(long seq, Encoded content) {
        return RowJson.decode(content, ChatData.class).chatMessage(seq);
    }

    private static Declined declined(long seq, Encoded content) {
        return RowJson.decode(content, DeclinedData.class).declined(seq);
    }

    private static ClockReading clockReading(long seq, Encoded content) {
        return RowJson.decode(content, ReadingData.class).reading(seq);
    }
}
