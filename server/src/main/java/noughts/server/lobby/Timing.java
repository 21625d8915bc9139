package noughts.server.lobby;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Result;
import org.jspecify.annotations.Nullable;

/** The rules for the clock while a person is to move. */
record Timing(Lobby lobby) {
    Optional<Due> due(Set<Mark> online, @Nullable Gap gap) {
        long turn = lobby.turn().number();
        Long deadline = lobby.clock().deadline();
        boolean arranged = lobby.arrangement() != null;
        boolean bothHaveCome =
                lobby.clock().started() || (arranged ? lobby.awaited().isEmpty() : online.size() == 2);
        if (lobby.rules().turnSeconds() == 0 || !bothHaveCome) {
            return Optional.empty();
        }
        boolean moverIsHere = online.contains(lobby.mover());
        if (deadline == null) {
            return Optional.of(moverIsHere ? new Due.GiveFullTurn(turn) : new Due.StopWaiting(turn));
        }
        if (gap == null) {
            return Optional.of(new Due.Timeout(turn, deadline, arranged && !moverIsHere));
        }
        if (gap instanceof Gap.Brief brief) {
            return Optional.of(new Due.Resume(turn, brief.msLeft()));
        }
        return Optional.of(
                gap instanceof Gap.Downtime && !moverIsHere ? new Due.WaitForMover(turn) : new Due.GiveFullTurn(turn));
    }

    Lobby after(Due due, long now) {
        if (due instanceof Due.Timeout timeout) {
            return Objects.equals(lobby.clock().msLeft(now), 0L) ? loseOnTime(timeout, now) : lobby;
        }
        if (due instanceof Due.GiveFullTurn || due instanceof Due.StopWaiting) {
            return lobby.withFullTurn(now);
        }
        if (due instanceof Due.Resume resume) {
            return lobby.with(new Clock(true, now + resume.msLeft()));
        }
        if (due instanceof Due.WaitForMover) {
            return lobby.with(Clock.PAUSED);
        }
        throw new IllegalArgumentException(due + " can't be fired");
    }

    private Lobby loseOnTime(Due.Timeout timeout, long now) {
        Series series = lobby.started();
        Lobby lost = lobby.advance(series.with(series.round().forfeit(lobby.mover(), Result.Reason.TIMEOUT)), now);
        // A tab that is left open on a desk is online, and never moves.
        boolean neverMoved = series.round().moves().size() < 2;
        return timeout.moverIsOffline() || neverMoved ? lost.blaming(Set.of(lobby.mover())) : lost;
    }
}
