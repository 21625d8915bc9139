package noughts.server.live.lobby;

import static noughts.server.live.async.StepQueue.DONE;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Change;
import noughts.server.live.EntityContext;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.state.Clock.ClockGap;
import org.jspecify.annotations.Nullable;

/**
 * Schedules what is due in a lobby, and corrects its clock so that downtime costs nobody their turn and a page reload
 * gains nobody time. The last participant to leave stores a reading of the clock. With no reading, the gap counts as
 * downtime.
 */
final class LobbyScheduler {
    private final LobbyKind kind;
    private final EntityContext<Lobby> context;
    private final PresenceTracker presenceTracker;
    private final BotPlayer bot;
    /** What has interrupted the clock, until the clock has been corrected. */
    private @Nullable ClockGap gap;

    LobbyScheduler(LobbyKind kind, EntityContext<Lobby> context, PresenceTracker presenceTracker, BotPlayer bot) {
        this.kind = kind;
        this.context = context;
        this.presenceTracker = presenceTracker;
        this.bot = bot;
    }

    void observe(StateUpdate<Lobby> update) {
        boolean clockWasSet = !update.before().clock().equals(update.after().clock());
        if (clockWasSet) {
            gap = null;
        }
        // Even a clock that is new to this node may have been started before the outage.
        if (update.source() == StateUpdate.Source.LOAD_AFTER_OUTAGE) {
            gap = new ClockGap.Downtime();
        } else if (update.source() == StateUpdate.Source.LOAD && gap == null && !clockWasSet && ranWithNoSessions()) {
            // Assumed until a stored reading shows otherwise.
            gap = new ClockGap.Downtime();
        }
    }

    Optional<ScheduledStep> nextStep() {
        DueAction due = due(presenceTracker.online()).orElse(null);
        if (due instanceof DueAction.BotTurn turn) {
            return bot.scheduleMove(turn);
        }
        bot.cancel();
        return due == null
                ? Optional.empty()
                : Optional.of(new ScheduledStep(due, delayMs(due), () -> fire(due, Set.of())));
    }

    /** Corrects a clock that ran on while nobody was here, so that a new session's first state is right. */
    CompletableFuture<Void> setClockFor(Set<Mark> arriving) {
        return measureGap()
                .thenCompose(measured -> due(onlineWith(arriving))
                        .filter(due -> lobby().clock().started() && due instanceof DueAction.SetClock)
                        .map(due -> fire(due, arriving))
                        .orElse(DONE));
    }

    /** No timer runs once everybody has gone, so a slow game's next round starts as they go. */
    CompletableFuture<Void> beforeLastLeaves() {
        boolean isLastAnywhere = context.replica().elsewhere().isEmpty();
        return lobby().rules().isSlow() && lobby().startsNextRoundByItself() && isLastAnywhere
                ? fire(new DueAction.NextRound(lobby().turn().number()), Set.of())
                : recordClock();
    }

    /** Stores what a running clock shows, for whichever node opens the lobby next. */
    private CompletableFuture<Void> recordClock() {
        if (lobby().clock().deadline() == null) {
            return DONE;
        }
        Decision<Lobby> reading = lobby -> new Change<>(lobby, gap == null ? lobby.readClock(now()) : null);
        return context.replica().ignoreFailure(context.replica().change(reading));
    }

    private CompletableFuture<Void> measureGap() {
        if (gap == null || !context.participants().isEmpty() || lobby().clock().deadline() == null) {
            return DONE;
        }
        return kind.clockReading(lobby())
                .thenAccept(found -> gap = found
                        // There may have been downtime since a reading from before this node started.
                        .filter(reading -> reading.at() >= context.node().startedAt())
                        .map(reading -> reading.gapUntil(now()))
                        .orElseGet(ClockGap.Downtime::new));
    }

    /** If a turn has run out and no node has ended the round, any presence elsewhere belongs to a dead node. */
    private boolean ranWithNoSessions() {
        return context.participants().isEmpty()
                && (context.replica().elsewhere().isEmpty()
                        || Objects.equals(lobby().clock().msLeft(now()), 0L));
    }

    private long delayMs(DueAction due) {
        if (due instanceof DueAction.Timeout timeout) {
            return timeout.deadline() - now();
        }
        if (due instanceof DueAction.NextRound) {
            return DueAction.NextRound.AFTER_MS;
        }
        return due instanceof DueAction.StopWaiting ? DueAction.StopWaiting.AFTER_MS : 0;
    }

    private CompletableFuture<Void> fire(DueAction due, Set<Mark> arriving) {
        Decision<Lobby> ifStillDue =
                lobby -> due(onlineWith(arriving)).equals(Optional.of(due)) ? fired(lobby, due) : Change.to(lobby);
        return context.replica()
                .ignoreFailure(context.replica().change(ifStillDue).thenRun(() -> {
                    // Setting the deadline that the clock already had is no change, so observe() won't clear the gap.
                    if (due instanceof DueAction.SetClock
                            && due(onlineWith(arriving)).equals(Optional.of(due))) {
                        gap = null;
                    }
                }));
    }

    /**
     * A resumed clock's reading is stored at once, since the next page reload may reach another node before this node's
     * presence does.
     */
    private Change<Lobby> fired(Lobby lobby, DueAction due) {
        long now = now();
        Change<Lobby> change = lobby.applyDue(due, now);
        return due instanceof DueAction.Resume
                ? new Change<>(change.next(), change.next().readClock(now))
                : change;
    }

    private Optional<DueAction> due(Set<Mark> online) {
        return lobby().due(online, gap);
    }

    private Set<Mark> onlineWith(Set<Mark> arriving) {
        var online = EnumSet.noneOf(Mark.class);
        online.addAll(presenceTracker.online());
        online.addAll(arriving);
        return online;
    }

    private Lobby lobby() {
        return context.replica().state();
    }

    private long now() {
        return context.node().now();
    }
}
