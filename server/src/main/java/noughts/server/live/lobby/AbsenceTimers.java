package noughts.server.live.lobby;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Phase;
import org.jspecify.annotations.Nullable;

/** Tracks how long each player has been offline as this node sees it, to time claims and no-shows. */
final class AbsenceTimers {
    /** From when a match can be claimed against a player. */
    record Claim(Mark against, long from) {}

    private final LobbyDelays delays;
    private final Map<Mark, Long> goneSince = new EnumMap<>(Mark.class);
    private @Nullable Claim claim;
    private @Nullable Long noShowAt;

    AbsenceTimers(LobbyDelays delays) {
        this.delays = delays;
    }

    void update(Lobby lobby, Set<Mark> online, long now) {
        // Both waits start again after a pause.
        if (lobby.awaited().isEmpty() || lobby.isPaused()) {
            noShowAt = null;
        } else if (noShowAt == null) {
            noShowAt = now + (lobby.isBetweenStrangers() ? delays.strangerWaitMs() : delays.waitMs());
        }
        claim = null;
        for (Mark mark : Mark.values()) {
            // Time away while the other seat was free doesn't count.
            if (online.contains(mark) || lobby.phase() == Phase.WAITING || lobby.isPaused()) {
                goneSince.remove(mark);
                continue;
            }
            long since = goneSince.computeIfAbsent(mark, gone -> now);
            if (lobby.canBeClaimed() && online.contains(mark.other())) {
                claim = new Claim(mark, since + delays.claimAfterMs());
            }
        }
    }

    void restartAll() {
        goneSince.clear();
        resetNoShow();
    }

    /** The next update restarts an arranged match's wait for its players. */
    void resetNoShow() {
        noShowAt = null;
    }

    /** When an arranged match ends as a no-show, or null if it waits for nobody. */
    @Nullable
    Long noShowAt() {
        return noShowAt;
    }

    @Nullable
    Long noShowInMs(long now) {
        return noShowAt == null ? null : Math.max(0, noShowAt - now);
    }

    @Nullable
    Claim claim() {
        return claim;
    }

    @Nullable
    Mark claimableAgainst(long now) {
        return claim != null && now >= claim.from() ? claim.against() : null;
    }

    @Nullable
    Long claimInMs(long now) {
        return claim == null ? null : Math.max(0, claim.from() - now);
    }
}
