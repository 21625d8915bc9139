package noughts.server.live.lobby;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Presence;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.live.ScheduledStep;
import noughts.server.live.StateUpdate;
import noughts.server.live.StepTimer;
import noughts.server.live.async.StepQueue;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.input.NameComparison;
import noughts.server.lobby.state.LobbyEntry.Declined;
import noughts.server.lobby.state.Phase;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** Counts who is at a lobby, on any node, and tells everyone when that changes. */
final class PresenceTracker {
    /** Telling a crowd of every arrival would cost the square of its size, so it hears of them in bunches. */
    private static final int CROWD = 16;

    private static final long CROWD_PAUSE_MS = 250;

    private enum Told {
        EVERYONE,
        NOBODY_YET
    }

    private final EntityContext<Lobby> context;
    private final AbsenceTimers absences;
    private final StepTimer crowdAlarm;
    private Presence everywhere = Presence.NOBODY;

    PresenceTracker(EntityContext<Lobby> context, LobbyDelays delays) {
        this.context = context;
        absences = new AbsenceTimers(delays);
        crowdAlarm = context.newAlarm();
    }

    /** The seats with a socket or a bot. */
    Set<Mark> online() {
        return everywhere.online();
    }

    CommandContext context(List<Declined> declined) {
        return new CommandContext(
                context.node().now(), online(), absences.longGone(localNow()), declined, new NameComparison.OnServer());
    }

    /** How much longer an arranged match waits, while it waits for anybody. */
    @Nullable
    Long noShowInMs() {
        return absences.noShowInMs(localNow());
    }

    void greet(ClientSession newcomer) {
        countHere();
        if (tellIfChanged() == Told.NOBODY_YET) {
            newcomer.client().send(message());
        }
    }

    void observe(StateUpdate<Lobby> update) {
        Long noShowBefore = absences.noShowAt();
        if (update.source() == StateUpdate.Source.LOAD_AFTER_OUTAGE) {
            // Nobody could come back during the outage, so every wait for them starts again.
            absences.forgive();
        }
        Lobby before = update.before();
        if (before.phase() != update.after().phase()
                || !before.seats().equals(update.after().seats())) {
            countHere();
        }
        if (tellIfChanged() == Told.NOBODY_YET && !Objects.equals(noShowBefore, absences.noShowAt())) {
            tellEveryone();
        }
    }

    void recount() {
        if (context.participants().isEmpty()) {
            context.participants().announce(Presence.NOBODY);
            crowdAlarm.clear();
            absences.stopWaiting();
        } else {
            countHere();
            tellIfChanged();
        }
    }

    private void countHere() {
        Lobby lobby = context.replica().state();
        var online = EnumSet.noneOf(Mark.class);
        int watchers = 0;
        for (ClientSession session : context.participants().visitors()) {
            Set<Mark> held = lobby.seats().heldBy(session.key());
            session.watchClosely(!held.isEmpty() && lobby.phase() == Phase.PLAYING);
            if (held.isEmpty()) {
                watchers++;
            } else if (!session.client().isSilent()) {
                online.addAll(held);
            }
        }
        context.participants().announce(new Presence(online, watchers));
    }

    private Told tellIfChanged() {
        Lobby lobby = context.replica().state();
        Presence before = everywhere;
        AbsenceTimers.Claim claimBefore = absences.claim();
        Presence counted = context.participants()
                .here()
                .plus(context.replica().elsewhere())
                .plus(new Presence(lobby.seats().bots(), 0));
        // An equal value isn't stored: each young object that an old one holds is work for every collection.
        if (!counted.equals(before)) {
            everywhere = counted;
        }
        absences.update(lobby, online(), localNow());

        boolean playersChanged = !before.online().equals(online()) || !Objects.equals(claimBefore, absences.claim());
        if (!playersChanged && before.watchers() == everywhere.watchers()) {
            return Told.NOBODY_YET;
        }
        if (playersChanged || context.participants().visitors().size() <= CROWD) {
            tellEveryone();
            return Told.EVERYONE;
        }
        crowdAlarm.set(new ScheduledStep(this, CROWD_PAUSE_MS, () -> {
            tellEveryone();
            return StepQueue.DONE;
        }));
        return Told.NOBODY_YET;
    }

    private void tellEveryone() {
        crowdAlarm.clear();
        context.participants().broadcast(message());
    }

    private byte[] message() {
        return ToLobbyClient.presence(everywhere, absences.claimInMs(localNow()), noShowInMs());
    }

    private long localNow() {
        return context.node().time().now();
    }
}
