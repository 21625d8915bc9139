package noughts.server.live.seek;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.seek.Meetings.Meeting;
import noughts.server.live.seek.Meetings.Phase;
import noughts.server.store.Database;
import noughts.server.store.Ticket;

/** Clears away the tickets that no node vouches for, and the lobbies that nobody came to. Any node may do it. */
record Leftovers(Line line) {
    /** Time enough to come to a lobby, or to come back for a place. */
    private static final long GRACE_MS = Duration.ofMinutes(1).toMillis();
    /** While its lobby is in use, a ticket stays to lead its key back there. */
    private static final long IN_USE_MS = Duration.ofMinutes(10).toMillis();

    /** Clears some, and returns whether there may be more. */
    boolean clearSome() throws Refusal {
        long now = line.cluster().now();
        // A hold far ahead comes from a clock that was wrong.
        List<Ticket> lapsed = line.tickets().heldOutside(now - GRACE_MS, now + GRACE_MS);
        var inUse = new ArrayList<Key>();
        for (Ticket ticket : lapsed) {
            Code lobby = ticket.lobby();
            if (lobby != null && isInUse(lobby)) {
                inUse.add(ticket.key());
            } else {
                line.tickets().discard(ticket);
            }
        }
        line.tickets().hold(inUse, now);
        return lapsed.size() == Database.LARGEST_BATCH;
    }

    private boolean isInUse(Code lobby) throws Refusal {
        Meeting meeting;
        try {
            meeting = line.find(lobby);
        } catch (Refusal unreadable) {
            // Only how lately it was touched can count.
            meeting = Meeting.NONE;
        }
        if (meeting.phase() == Phase.AWAITED || meeting.phase() == Phase.CALLED_OFF) {
            line.callOff(lobby, meeting);
            return false;
        }
        long today = line.cluster().wallClock();
        return line.tickets()
                .touchedAt(lobby)
                .filter(touched -> Math.abs(today - touched) < IN_USE_MS)
                .isPresent();
    }
}
