package noughts.server.live;

import java.util.EnumMap;
import java.util.Map;
import noughts.engine.Mark;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Phase;
import noughts.server.lobby.Presence;
import noughts.server.protocol.ToClient;
import org.jspecify.annotations.Nullable;

/** Who is at a lobby on any node, and how long a missing player has been gone as far as this node knows. */
final class Attendance {
    private final long claimAfterMs;
    private final Map<Mark, Long> goneSince = new EnumMap<>(Mark.class);
    private Presence presence = Presence.NOBODY;
    private @Nullable Claim claim;

    /** From when a match can be claimed against a player. */
    record Claim(Mark against, long from) {}

    Attendance(long claimAfterMs) {
        this.claimAfterMs = claimAfterMs;
    }

    void update(Lobby lobby, Presence sockets, long now) {
        presence = sockets.plus(new Presence(lobby.seats().bots(), 0));
        claim = null;
        for (Mark mark : Mark.values()) {
            // Time away while the other seat was free doesn't count.
            if (presence.online().contains(mark) || lobby.phase() == Phase.WAITING) {
                goneSince.remove(mark);
                continue;
            }
            long since = goneSince.computeIfAbsent(mark, gone -> now);
            if (lobby.canBeClaimed() && presence.online().contains(mark.other())) {
                claim = new Claim(mark, since + claimAfterMs);
            }
        }
    }

    void forget() {
        goneSince.clear();
    }

    Presence presence() {
        return presence;
    }

    @Nullable
    Claim claim() {
        return claim;
    }

    @Nullable
    Mark longGone(long now) {
        return claim != null && now >= claim.from() ? claim.against() : null;
    }

    byte[] message(long now) {
        return ToClient.presence(presence, claim == null ? null : Math.max(0, claim.from() - now));
    }
}
