package noughts.server.lobby;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.state.Clock.ClockGap;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Seats.SeatRequest;
import noughts.server.lobby.state.Series;
import org.jspecify.annotations.Nullable;

/** Decides which {@link DueAction} is next for a lobby, and applies it. */
record DueActionDecider(Lobby lobby) {
    Optional<DueAction> due(Set<Mark> online, @Nullable ClockGap gap) {
        Optional<DueAction> arrival = dueOnArrival(online);
        if (arrival.isPresent() || lobby.isPaused()) {
            return arrival;
        }
        if (lobby.startsNextRoundByItself()) {
            return Optional.of(new DueAction.NextRound(turn()));
        }
        if (lobby.phase() != Phase.PLAYING) {
            return Optional.empty();
        }
        if (lobby.seats().isBot(lobby.mover())) {
            return Optional.of(
                    new DueAction.BotTurn(turn(), lobby.startedSeries().round()));
        }
        return new ClockDecider(lobby).due(online, gap);
    }

    Optional<DueAction> dueOnArrival(Set<Mark> arrivals) {
        if (lobby.arrangement() != null && !Collections.disjoint(lobby.awaited(), arrivals)) {
            return Optional.of(new DueAction.RecordArrivals(turn(), arrivals));
        }
        for (SeatRequest request : lobby.seats().requests()) {
            if (arrivals.contains(request.mark())) {
                return Optional.of(new DueAction.CloseSeatRequests(turn(), arrivals));
            }
        }
        return Optional.empty();
    }

    Lobby after(DueAction due, long now) {
        if (due instanceof DueAction.CloseSeatRequests close) {
            return lobby.with(
                    lobby.seats().withoutRequests(request -> close.arrivals().contains(request.mark())));
        }
        if (due instanceof DueAction.RecordArrivals action) {
            return lobby.arrangementDecider().recordArrivals(action.arrivals(), now);
        }
        if (lobby.isPaused()) {
            return lobby;
        }
        Series current = lobby.startedSeries();
        if (due instanceof DueAction.NextRound) {
            return lobby.startsNextRoundByItself() ? lobby.nextTurn(current.next(), now) : lobby;
        }
        if (due instanceof DueAction.BotMove move) {
            // The position is compared too, since after a database restore the same turn number can have other moves.
            return current.round().equals(move.position())
                    ? lobby.nextTurn(current.with(current.match().play(move.cell())), now)
                    : lobby;
        }
        return new ClockDecider(lobby).after(due, now);
    }

    private long turn() {
        return lobby.turn().number();
    }
}
