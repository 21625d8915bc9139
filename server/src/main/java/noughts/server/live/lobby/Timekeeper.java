package noughts.server.live.lobby;

import static noughts.server.live.StepQueue.DONE;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.live.Appointment;
import noughts.server.live.Decision;
import noughts.server.live.Stage;
import noughts.server.live.Update;
import noughts.server.lobby.Due;
import noughts.server.lobby.Lobby;

/** Turns what is due in a lobby into appointments, and sees to it that downtime costs nobody their turn. */
final class Timekeeper {
    private final Stage<Lobby> stage;
    private final Attendance attendance;
    private final BotPlayer bot;
    /** The mover has lost time through no fault of theirs. */
    private boolean fullTurnIsOwed;

    Timekeeper(Stage<Lobby> stage, Attendance attendance, BotPlayer bot) {
        this.stage = stage;
        this.attendance = attendance;
        this.bot = bot;
    }

    void observe(Update<Lobby> update) {
        if (!update.before().clock().equals(update.after().clock())) {
            fullTurnIsOwed = false;
        }
        // Even a clock that is new to this node may have been started before the outage.
        fullTurnIsOwed |= update.source() == Update.Source.LOAD_AFTER_OUTAGE;
        fullTurnIsOwed |= update.source() == Update.Source.LOAD && ranUnwatched(update.after());
    }

    Optional<Appointment> nextAppointment() {
        Due due = due().orElse(null);
        if (due instanceof Due.BotToThink turn) {
            return bot.appointmentFor(turn);
        }
        bot.rest();
        if (due == null) {
            return Optional.empty();
        }
        long delayMs = due instanceof Due.Timeout timeout
                ? timeout.deadline() - stage.node().now()
                : 0;
        return Optional.of(new Appointment(due, delayMs, () -> fire(due)));
    }

    /** A visitor's first state should show the full turn, and not the one that ran out while nobody was here. */
    CompletableFuture<Void> giveFullTurnIfOwed() {
        return due().filter(due -> fullTurnIsOwed && due instanceof Due.GiveFullTurn)
                .map(this::fire)
                .orElse(DONE);
    }

    /** If a turn has run out and nobody has ended the round, the sockets that seem to be elsewhere are a dead node's. */
    private boolean ranUnwatched(Lobby lobby) {
        return stage.audience().isEmpty()
                && (stage.replica().elsewhere().isEmpty()
                        || Objects.equals(lobby.clock().msLeft(stage.node().now()), 0L));
    }

    private Optional<Due> due() {
        return stage.replica().state().due(attendance.online(), fullTurnIsOwed);
    }

    private CompletableFuture<Void> fire(Due due) {
        Decision<Lobby> ifStillDue = lobby ->
                due().equals(Optional.of(due)) ? lobby.fire(due, stage.node().now()) : Change.to(lobby);
        return stage.replica().quietly(stage.replica().change(ifStillDue).thenRun(() -> {
            if (due instanceof Due.GiveFullTurn) {
                fullTurnIsOwed = false;
            }
        }));
    }
}
