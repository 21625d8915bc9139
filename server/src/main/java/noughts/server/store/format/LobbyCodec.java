package noughts.server.store.format;

import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.lobby.Arrangement;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.ClockReading;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.store.Codec;
import noughts.server.store.Encoded;
import noughts.server.store.EntryRow;
import noughts.server.store.Ring;
import org.jspecify.annotations.Nullable;

/** A lobby's rows. Each is written in the oldest format that can hold it, so that older nodes go on reading it. */
public final class LobbyCodec implements Codec<Lobby> {
    public static final Ring<Scoresheet> ROUNDS = new Ring<>("round", 100, LobbyCodec::scoresheet);
    /** Typed lines. Reading it gives the reactions too. */
    public static final Ring<ChatLine> CHAT = Ring.sparse("chat", ChatLine.KEPT, LobbyRowsV1::chatLine);
    /** Apart, so that they push out no typed line, but under the same name, so that older nodes read them. */
    private static final Ring<ChatLine> REACTIONS = CHAT.neighbour(ChatLine.KEPT);
    /** These are numbered by version, which asking and declining raise by two, so an odd size uses every slot. */
    public static final Ring<Declined> DECLINED = new Ring<>("declined", 63, LobbyRowsV1::declined);
    /** Only the latest counts. It is no part of the lobby's row, where older nodes would take it for damage. */
    public static final Ring<ClockReading> CLOCK = new Ring<>("clock", 1, LobbyRowsV1::clockReading);

    @Override
    public String noun() {
        return "lobby";
    }

    @Override
    public Encoded write(Lobby lobby) {
        Arrangement arrangement = lobby.arrangement();
        if (arrangement != null) {
            return LobbyRowsV3.write(lobby, arrangement);
        }
        return LobbyRowsV1.holds(lobby) ? LobbyRowsV1.write(lobby) : LobbyRowsV2.write(lobby);
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        if (entry instanceof Scoresheet sheet) {
            return new EntryRow(
                    ROUNDS,
                    entry.seq(),
                    LobbyRowsV1.holds(sheet) ? LobbyRowsV1.write(sheet) : LobbyRowsV2.write(sheet));
        }
        if (entry instanceof ChatLine line) {
            return new EntryRow(line.isTyped() ? CHAT : REACTIONS, entry.seq(), LobbyRowsV1.write(line));
        }
        if (entry instanceof Declined declined) {
            return new EntryRow(DECLINED, entry.seq(), LobbyRowsV1.write(declined));
        }
        if (entry instanceof ClockReading reading) {
            return new EntryRow(CLOCK, entry.seq(), LobbyRowsV1.write(reading));
        }
        throw new IllegalArgumentException("no ring holds a " + entry.getClass().getSimpleName());
    }

    @Override
    public Lobby read(Code code, Encoded content) {
        return switch (content.format()) {
            case LobbyRowsV1.NUMBER -> LobbyRowsV1.lobby(code, content);
            case LobbyRowsV3.NUMBER -> LobbyRowsV3.lobby(code, content);
            default -> LobbyRowsV2.lobby(code, content);
        };
    }

    @Override
    public boolean isOfAnotherKind(Encoded content) {
        return RoomCodec.isRoom(content);
    }

    @Override
    public @Nullable Code parentOf(Lobby lobby) {
        return lobby.room();
    }

    /** Whether this is a lobby in a format that this version knows. It reads none of the data. */
    static boolean isLobby(Encoded content) {
        return content.format() >= LobbyRowsV1.NUMBER && content.format() <= LobbyRowsV3.NUMBER;
    }

    private static Scoresheet scoresheet(long seq, Encoded content) {
        return content.format() == LobbyRowsV1.NUMBER
                ? LobbyRowsV1.scoresheet(seq, content)
                : LobbyRowsV2.scoresheet(seq, content);
    }
}
