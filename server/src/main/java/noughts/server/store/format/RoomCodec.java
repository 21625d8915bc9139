package noughts.server.store.format;

import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.room.Room;
import noughts.server.room.results.EventSummary;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.RoomCounters;
import noughts.server.store.format.EventRow.ResultsData;
import noughts.server.store.rows.Codec;
import noughts.server.store.rows.HistoryRing;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.EntryRow;

/** Writes and reads rooms, their results and their finished events. */
public final class RoomCodec implements Codec<Room> {
    /** Each entry has at least one table's result, so none is ever overwritten. */
    public static final HistoryRing<ResultsEntry> RESULTS =
            new HistoryRing<>("results", RoomCounters.MOST_TABLES, RoomCodec::results);

    public static final HistoryRing<EventSummary> EVENTS =
            new HistoryRing<>("event", EventSummary.KEPT, RoomCodec::summary);

    @Override
    public String kind() {
        return "room";
    }

    @Override
    public Encoded write(Room room) {
        return RowJson.encode(RoomRow.of(room));
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        if (entry instanceof ResultsEntry results) {
            return new EntryRow(RESULTS, results.seq(), RowJson.encode(ResultsData.of(results)));
        }
        if (entry instanceof EventSummary event) {
            return new EntryRow(EVENTS, event.seq(), RowJson.encode(SummaryRow.of(event)));
        }
        throw new IllegalArgumentException("no ring holds a " + entry.getClass().getSimpleName());
    }

    @Override
    public Room read(Code code, Encoded content) {
        return RowJson.decode(content, RoomRow.class, Upgrades::room).room(code);
    }

    @Override
    public int largeRowBytes() {
        return 50_000;
    }

    private static ResultsEntry results(long seq, Encoded content) {
        return RowJson.decode(content, ResultsData.class).results(seq);
    }

    private static EventSummary summary(long seq, Encoded content) {
        return RowJson.decode(content, SummaryRow.class).summary(seq);
    }
}
