package noughts.server.live.lobby;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Presence;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.Phase;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** Counts who is at a lobby, on any node, and sends that to the sessions when it changes. */
final class PresenceTracker {
    /** Above this many sessions, watcher counts are batched, since one for each arrival has a quadratic cost. */
    private static final int CROWD = 16;

    private static final long CROWD_PAUSE_MS = 250;

    private enum Broadcast {
        SENT,
        NOT_SENT
    }

    private final EntityContext<Lobby> context;
    private final AbsenceTimers absences;
    private final StepTimer crowdTimer;
    private Presence everywhere = Presence.NOBODY;

    PresenceTracker(EntityContext<Lobby> context, LobbyDelays delays) {
        this.context = context;
        absences = new AbsenceTimers(delays);
        crowdTimer = context.newTimer();
    }

    /** The seats with a socket or a bot. */
    Set<Mark> online() {
        return everywhere.online();
    }

    CommandContext context(List<Declined> declined) {
        return new CommandContext(
                context.node().now(),
                online(),
                absences.claimableAgainst(localNow()),
                declined,
                new NameComparison.OnServer());
    }

    /** How much longer an arranged match waits, while it waits for anybody. */
    @Nullable
    Long noShowInMs() {
        return absences.noShowInMs(localNow());
    }

    void onAdmitted(ClientSession newcomer) {
        countHere();
        if (broadcastIfChanged() == Broadcast.NOT_SENT) {
            newcomer.client().send(message());
        }
    }

    void observe(StateUpdate<Lobby> update) {
        Long noShowBefore = absences.noShowAt();
        if (update.source() == StateUpdate.Source.LOAD_AFTER_OUTAGE) {
            // Nobody could come back during the outage, so every wait for them starts again.
            absences.restartAll();
        }
        Lobby before = update.before();
        if (before.phase() != update.after().phase()
                || !before.seats().equals(update.after().seats())) {
            countHere();
        }
        boolean waitChanged = !Objects.equals(noShowBefore, absences.noShowAt())
                || !Objects.equals(
                        before.turn().claimableAt(), update.after().turn().claimableAt());
        if (broadcastIfChanged() == Broadcast.NOT_SENT && waitChanged) {
            broadcast();
        }
    }

    void recount() {
        if (context.participants().isEmpty()) {
            context.participants().publishPresence(Presence.NOBODY);
            crowdTimer.clear();
            absences.resetNoShow();
        } else {
            countHere();
            broadcastIfChanged();
        }
    }

    private void countHere() {
        Lobby lobby = context.replica().state();
        var online = EnumSet.noneOf(Mark.class);
        int watchers = 0;
        for (ClientSession session : context.participants().sessions()) {
            Set<Mark> held = lobby.seats().heldBy(session.key());
            session.setPingedOften(!held.isEmpty() && lobby.phase() == Phase.PLAYING);
            if (held.isEmpty()) {
                watchers++;
            } else if (!session.client().isSilent()) {
                online.addAll(held);
            }
        }
        context.participants().publishPresence(new Presence(online, watchers));
    }

    private Broadcast broadcastIfChanged() {
        Lobby lobby = context.replica().state();
        Presence before = everywhere;
        AbsenceTimers.Claim claimBefore = absences.claim();
        Presence counted = context.participants()
                .here()
                .plus(context.replica().elsewhere())
                .plus(new Presence(lobby.seats().bots(), 0));
        // An equal value isn't assigned, since each new object that an old one refers to slows garbage collection.
        if (!counted.equals(before)) {
            everywhere = counted;
        }
        absences.update(lobby, online(), localNow());

        boolean playersChanged = !before.online().equals(online()) || !Objects.equals(claimBefore, absences.claim());
        if (!playersChanged && before.watchers() == everywhere.watchers()) {
            return Broadcast.NOT_SENT;
        }
        if (playersChanged || context.participants().sessions().size() <= CROWD) {
            broadcast();
            return Broadcast.SENT;
        }
        crowdTimer.set(new ScheduledStep(this, CROWD_PAUSE_MS, () -> {
            broadcast();
            return StepQueue.DONE;
        }));
        return Broadcast.NOT_SENT;
    }

    private void broadcast() {
        crowdTimer.clear();
        context.participants().broadcast(message());
    }

    private byte[] message() {
        return ToLobbyClient.presence(everywhere, claimInMs(), noShowInMs());
    }

    /** A slow game stores when it can be claimed. In any other, that depends on who is offline. */
    private @Nullable Long claimInMs() {
        Long storedTime = context.replica().state().turn().claimableAt();
        if (storedTime != null) {
            return Math.max(0, storedTime - context.node().now());
        }
        return absences.claimInMs(localNow());
    }

    private long localNow() {
        return context.node().time().now();
    }
}
