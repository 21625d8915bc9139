package noughts.server.live.lobby;

import static noughts.server.live.StepQueue.DONE;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.live.Appointment;
import noughts.server.live.Decision;
import noughts.server.live.Stage;
import noughts.server.live.Update;
import noughts.server.lobby.Due;
import noughts.server.lobby.Gap;
import noughts.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/**
 * Turns what is due in a lobby into appointments, and sees to it that downtime costs nobody their turn and that a reload
 * gains nobody a new one. A clock that was left in good order has a stored reading, and one that met downtime has none.
 */
final class Timekeeper {
    private final LobbyKind kind;
    private final Stage<Lobby> stage;
    private final Attendance attendance;
    private final BotPlayer bot;
    /** What has interrupted the clock, until that is made good. */
    private @Nullable Gap gap;

    Timekeeper(LobbyKind kind, Stage<Lobby> stage, Attendance attendance, BotPlayer bot) {
        this.kind = kind;
        this.stage = stage;
        this.attendance = attendance;
        this.bot = bot;
    }

    void observe(Update<Lobby> update) {
        boolean clockWasSet = !update.before().clock().equals(update.after().clock());
        if (clockWasSet) {
            gap = null;
        }
        // Even a clock that is new to this node may have been started before the outage.
        if (update.source() == Update.Source.LOAD_AFTER_OUTAGE) {
            gap = new Gap.Downtime();
        } else if (update.source() == Update.Source.LOAD && gap == null && !clockWasSet && ranUnwatched()) {
            // Until a reading shows otherwise.
            gap = new Gap.Downtime();
        }
    }

    Optional<Appointment> nextAppointment() {
        Due due = due(attendance.online()).orElse(null);
        if (due instanceof Due.BotToThink turn) {
            return bot.appointmentFor(turn);
        }
        bot.rest();
        return due == null
                ? Optional.empty()
                : Optional.of(new Appointment(due, delayMs(due), () -> fire(due, Set.of())));
    }

    /** A visitor's first state should show the true clock, and not one that ran on while nobody was here. */
    CompletableFuture<Void> setClockFor(Set<Mark> arriving) {
        return measureGap()
                .thenCompose(measured -> due(onlineWith(arriving))
                        .filter(due -> lobby().clock().started() && due instanceof Due.SetClock)
                        .map(due -> fire(due, arriving))
                        .orElse(DONE));
    }

    /** Stores what a running clock shows, for whichever node opens the lobby next. */
    CompletableFuture<Void> recordClock() {
        if (lobby().clock().deadline() == null) {
            return DONE;
        }
        Decision<Lobby> reading = lobby -> new Change<>(lobby, gap == null ? lobby.readClock(now()) : null);
        return stage.replica().quietly(stage.replica().change(reading));
    }

    private CompletableFuture<Void> measureGap() {
        if (gap == null || !stage.audience().isEmpty() || lobby().clock().deadline() == null) {
            return DONE;
        }
        return kind.clockReading(lobby())
                .thenAccept(found -> gap = found
                        // A reading from before this node started may have downtime behind it.
                        .filter(reading -> reading.at() >= stage.node().startedAt())
                        .map(reading -> reading.gapUntil(now()))
                        .orElseGet(Gap.Downtime::new));
    }

    /** If a turn has run out and nobody has ended the round, the sockets that seem to be elsewhere are a dead node's. */
    private boolean ranUnwatched() {
        return stage.audience().isEmpty()
                && (stage.replica().elsewhere().isEmpty()
                        || Objects.equals(lobby().clock().msLeft(now()), 0L));
    }

    private long delayMs(Due due) {
        if (due instanceof Due.Timeout timeout) {
            return timeout.deadline() - now();
        }
        if (due instanceof Due.NextRound) {
            return Due.NextRound.AFTER_MS;
        }
        return due instanceof Due.StopWaiting ? Due.StopWaiting.AFTER_MS : 0;
    }

    private CompletableFuture<Void> fire(Due due, Set<Mark> arriving) {
        Decision<Lobby> ifStillDue =
                lobby -> due(onlineWith(arriving)).equals(Optional.of(due)) ? fired(lobby, due) : Change.to(lobby);
        return stage.replica().quietly(stage.replica().change(ifStillDue).thenRun(() -> {
            // A clock that is set to the deadline which it had shows no change.
            if (due instanceof Due.SetClock && due(onlineWith(arriving)).equals(Optional.of(due))) {
                gap = null;
            }
        }));
    }

    /** A resumed clock is read at once, since the next reload may reach another node before our presence does. */
    private Change<Lobby> fired(Lobby lobby, Due due) {
        long now = now();
        Change<Lobby> change = lobby.fire(due, now);
        return due instanceof Due.Resume
                ? new Change<>(change.next(), change.next().readClock(now))
                : change;
    }

    private Optional<Due> due(Set<Mark> online) {
        return lobby().due(online, gap);
    }

    private Set<Mark> onlineWith(Set<Mark> arriving) {
        var online = EnumSet.noneOf(Mark.class);
        online.addAll(attendance.online());
        online.addAll(arriving);
        return online;
    }

    private Lobby lobby() {
        return stage.replica().state();
    }

    private long now() {
        return stage.node().now();
    }
}
