package noughts.server.room.state;

import java.util.List;
import noughts.server.common.HistoryEntry;

/** The matches that one change recorded. They are history, so that a room doesn't grow as it plays. */
public record ResultsEntry(long seq, List<FinishedMatch> matches) implements HistoryEntry {}
