package noughts.server.live.lobby;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.common.Presence;
import noughts.server.live.Alarm;
import noughts.server.live.Appointment;
import noughts.server.live.Stage;
import noughts.server.live.StepQueue;
import noughts.server.live.Update;
import noughts.server.live.Visitor;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Moment;
import noughts.server.lobby.NameComparison;
import noughts.server.lobby.Phase;
import noughts.server.protocol.ToLobbyClient;
import org.jspecify.annotations.Nullable;

/** Counts who is at a lobby, on any node, and tells everyone when that changes. */
final class Attendance {
    /** Telling a crowd of every arrival would cost the square of its size, so it hears of them in bunches. */
    private static final int CROWD = 16;

    private static final long CROWD_PAUSE_MS = 250;

    private enum Told {
        EVERYONE,
        NOBODY_YET
    }

    private final Stage<Lobby> stage;
    private final Absences absences;
    private final Alarm crowdAlarm;
    private Presence everywhere = Presence.NOBODY;

    Attendance(Stage<Lobby> stage, Pace pace) {
        this.stage = stage;
        absences = new Absences(pace);
        crowdAlarm = stage.newAlarm();
    }

    /** The seats with a socket or a bot. */
    Set<Mark> online() {
        return everywhere.online();
    }

    Moment moment(List<Declined> declined) {
        return new Moment(
                stage.node().now(), online(), absences.longGone(localNow()), declined, new NameComparison.OnServer());
    }

    /** How much longer an arranged match waits, while it waits for anybody. */
    @Nullable
    Long noShowInMs() {
        return absences.noShowInMs(localNow());
    }

    void greet(Visitor newcomer) {
        countHere();
        if (tellIfChanged() == Told.NOBODY_YET) {
            newcomer.client().send(message());
        }
    }

    void observe(Update<Lobby> update) {
        Long noShowBefore = absences.noShowAt();
        if (update.source() == Update.Source.LOAD_AFTER_OUTAGE) {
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
        if (stage.audience().isEmpty()) {
            stage.audience().announce(Presence.NOBODY);
            crowdAlarm.clear();
            absences.stopWaiting();
        } else {
            countHere();
            tellIfChanged();
        }
    }

    private void countHere() {
        Lobby lobby = stage.replica().state();
        var online = EnumSet.noneOf(Mark.class);
        int watchers = 0;
        for (Visitor visitor : stage.audience().visitors()) {
            Set<Mark> held = lobby.seats().heldBy(visitor.key());
            visitor.watchClosely(!held.isEmpty() && lobby.phase() == Phase.PLAYING);
            if (held.isEmpty()) {
                watchers++;
            } else if (!visitor.client().isSilent()) {
                online.addAll(held);
            }
        }
        stage.audience().announce(new Presence(online, watchers));
    }

    private Told tellIfChanged() {
        Lobby lobby = stage.replica().state();
        Presence before = everywhere;
        Absences.Claim claimBefore = absences.claim();
        Presence counted = stage.audience()
                .here()
                .plus(stage.replica().elsewhere())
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
        if (playersChanged || stage.audience().visitors().size() <= CROWD) {
            tellEveryone();
            return Told.EVERYONE;
        }
        crowdAlarm.set(new Appointment(this, CROWD_PAUSE_MS, () -> {
            tellEveryone();
            return StepQueue.DONE;
        }));
        return Told.NOBODY_YET;
    }

    private void tellEveryone() {
        crowdAlarm.clear();
        stage.audience().broadcast(message());
    }

    private byte[] message() {
        return ToLobbyClient.presence(everywhere, absences.claimInMs(localNow()), noShowInMs());
    }

    private long localNow() {
        return stage.node().time().now();
    }
}
