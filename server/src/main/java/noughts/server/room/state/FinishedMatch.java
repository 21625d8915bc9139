package noughts.server.room.state;

import java.util.List;
import noughts.server.common.Change.HistoryEntry;

public record FinishedMatch(Pairing pairing, MatchResult result) {
    /**
     * The matches that one change recorded. They are stored as history, so that the room's state doesn't grow with them.
     */
    public record ResultsEntry(long seq, List<FinishedMatch> matches) implements HistoryEntry {}
}
