package noughts.server.live.seek;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.seek.MatchedLobbies.Phase;
import noughts.server.live.seek.MatchedLobbies.Status;
import noughts.server.store.Tickets.Ticket;
import noughts.server.store.database.Database;

/** Deletes the tickets that no node holds any longer, and the lobbies that nobody came to. Any node may do it. */
record TicketCleanup(SeekQueue seekQueue) {
    /** Time enough to come to a lobby, or to come back for a place. */
    private static final long GRACE_MS = Duration.ofMinutes(1).toMillis();
    /** A ticket stays while its lobby was used this recently, so that seeking again returns to that lobby. */
    private static final long IN_USE_MS = Duration.ofMinutes(10).toMillis();

    /** Clears some, and returns whether there may be more. */
    boolean clearSome() throws Refusal {
        long now = seekQueue.cluster().now();
        // A hold far ahead comes from a clock that was wrong.
        List<Ticket> lapsed = seekQueue.tickets().heldOutside(now - GRACE_MS, now + GRACE_MS);
        var inUse = new ArrayList<Key>();
        for (Ticket ticket : lapsed) {
            Code lobby = ticket.lobby();
            if (lobby != null && isInUse(lobby)) {
                inUse.add(ticket.key());
            } else {
                seekQueue.tickets().discard(ticket);
            }
        }
        seekQueue.tickets().hold(inUse, now);
        return lapsed.size() == Database.LARGEST_BATCH;
    }

    private boolean isInUse(Code lobby) throws Refusal {
        Status status;
        try {
            status = seekQueue.find(lobby);
        } catch (Refusal unreadable) {
            // Then only the time of its last change decides.
            status = Status.NONE;
        }
        if (status.phase() == Phase.AWAITED || status.phase() == Phase.CALLED_OFF) {
            seekQueue.callOff(lobby, status);
            return false;
        }
        long today = seekQueue.cluster().wallClock();
        return seekQueue
                .tickets()
                .touchedAt(lobby)
                .filter(touched -> Math.abs(today - touched) < IN_USE_MS)
                .isPresent();
    }
}
