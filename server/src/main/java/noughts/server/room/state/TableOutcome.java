package noughts.server.room.state;

import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Code;
import org.jspecify.annotations.Nullable;

/**
 * How a table's match ended, according to its lobby.
 *
 * @param reason never LOT or BYE, which only the room decides
 * @param missing who never came, was claimed against, or ran out of time while offline
 */
public record TableOutcome(Code table, @Nullable Mark winner, MatchResult.Reason reason, Set<Mark> missing) {}
