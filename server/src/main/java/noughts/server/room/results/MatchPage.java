package noughts.server.room.results;

import java.util.ArrayList;
import java.util.List;
import noughts.server.room.Room;
import noughts.server.room.state.FinishedMatch;
import noughts.server.room.state.FinishedMatch.ResultsEntry;
import noughts.server.room.state.Pairing;

/**
 * As many of an event's finished matches as one answer holds, in the order in which they were recorded.
 *
 * @param tables the matches in play
 * @param lastEntry the number of the event's last history entry
 * @param after the number of the last history entry that it includes
 * @param full whether the next entry would not fit
 */
public record MatchPage(List<Pairing> tables, long lastEntry, List<FinishedMatch> finished, long after, boolean full) {
    public static final int MOST_FINISHED = 5000;

    /** Kept small, since one entry can hold a hundred matches. */
    private static final int ENTRIES_AT_ONCE = 50;

    /** A page that will begin just after this entry, or with the event if that is later. */
    public static MatchPage empty(Room room, EventSummary event, long after) {
        List<Pairing> tables =
                event.number() == room.event().number() ? room.event().tables() : List.of();
        return new MatchPage(tables, event.entries(), List.of(), Math.max(after, event.entriesBefore()), false);
    }

    public boolean isComplete() {
        return full || after >= lastEntry;
    }

    /** The number of the last history entry to read for the next call to {@link #plus}. */
    public long lastToRead() {
        return Math.min(after + ENTRIES_AT_ONCE, lastEntry);
    }

    /** This page with as many of these entries as fit. */
    public MatchPage plus(List<ResultsEntry> history) {
        var matches = new ArrayList<>(finished);
        for (ResultsEntry entry : history) {
            if (matches.size() + entry.matches().size() > MOST_FINISHED) {
                return new MatchPage(tables, lastEntry, matches, entry.seq() - 1, true);
            }
            matches.addAll(entry.matches());
        }
        return new MatchPage(tables, lastEntry, matches, lastToRead(), false);
    }

    /** The matches in play. Only the last page lists them. */
    public List<Pairing> open() {
        return full ? List.of() : tables;
    }
}
