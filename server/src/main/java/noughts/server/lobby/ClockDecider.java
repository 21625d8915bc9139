package noughts.server.lobby;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Result;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Clock.ClockGap;
import noughts.server.lobby.state.Series;
import org.jspecify.annotations.Nullable;

/** Decides what the turn clock does while a person is to move. */
record ClockDecider(Lobby lobby) {
    Optional<DueAction> due(Set<Mark> online, @Nullable ClockGap gap) {
        long turn = lobby.turn().number();
        Long deadline = lobby.clock().deadline();
        boolean arranged = lobby.arrangement() != null;
        boolean bothHaveCome =
                lobby.clock().started() || (arranged ? lobby.awaited().isEmpty() : online.size() == 2);
        if (lobby.turnMs() == 0 || !bothHaveCome) {
            return Optional.empty();
        }
        boolean moverIsHere = online.contains(lobby.mover());
        if (deadline == null) {
            return Optional.of(moverIsHere ? new DueAction.GiveFullTurn(turn) : new DueAction.StopWaiting(turn));
        }
        if (gap == null) {
            return Optional.of(new DueAction.Timeout(turn, deadline, arranged && !moverIsHere));
        }
        if (gap instanceof ClockGap.Brief brief) {
            return Optional.of(new DueAction.Resume(turn, brief.msLeft()));
        }
        return Optional.of(
                gap instanceof ClockGap.Downtime && !moverIsHere
                        ? new DueAction.WaitForMover(turn)
                        : new DueAction.GiveFullTurn(turn));
    }

    Lobby after(DueAction due, long now) {
        if (due instanceof DueAction.Timeout timeout) {
            return Objects.equals(lobby.clock().msLeft(now), 0L) ? loseOnTime(timeout, now) : lobby;
        }
        if (due instanceof DueAction.GiveFullTurn || due instanceof DueAction.StopWaiting) {
            return lobby.withFullTurn(now);
        }
        if (due instanceof DueAction.Resume resume) {
            return lobby.with(new Clock(true, now + resume.msLeft()));
        }
        if (due instanceof DueAction.WaitForMover) {
            return lobby.with(Clock.PAUSED);
        }
        throw new IllegalArgumentException(due + " can't be fired");
    }

    private Lobby loseOnTime(DueAction.Timeout timeout, long now) {
        Series series = lobby.startedSeries();
        Lobby lost = lobby.nextTurn(series.with(series.round().forfeit(lobby.mover(), Result.Reason.TIMEOUT)), now);
        // A player who never moved counts as missing even if online, since a tab can be left open with nobody at it.
        boolean neverMoved = series.round().moves().size() < 2;
        return timeout.moverIsOffline() || neverMoved ? lost.withMissingIfOver(Set.of(lobby.mover())) : lost;
    }
}
