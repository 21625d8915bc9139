package noughts.server.lobby;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import noughts.server.lobby.input.DueAction;
import noughts.server.lobby.state.ClockGap;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.SeatRequest;
import noughts.server.lobby.state.Series;
import org.jspecify.annotations.Nullable;

/** What a lobby does without being asked: which thing is due first, and what comes of it. */
record DueActionDecider(Lobby lobby) {
    Optional<DueAction> due(Set<Mark> online, @Nullable ClockGap gap) {
        Optional<DueAction> arrival = dueOnArrival(online);
        if (arrival.isPresent()) {
            return arrival;
        }
        Phase phase = lobby.phase();
        if (phase == Phase.ROUND_OVER && lobby.arrangement() != null && lobby.hasMatchAtStake()) {
            return Optional.of(new DueAction.NextRound(turn()));
        }
        if (phase != Phase.PLAYING) {
            return Optional.empty();
        }
        if (lobby.seats().isBot(lobby.mover())) {
            return Optional.of(new DueAction.BotToThink(turn(), lobby.started().round()));
        }
        return new ClockDecider(lobby).due(online, gap);
    }

    Optional<DueAction> dueOnArrival(Set<Mark> back) {
        if (lobby.arrangement() != null && !Collections.disjoint(lobby.awaited(), back)) {
            return Optional.of(new DueAction.Welcome(turn(), back));
        }
        for (SeatRequest request : lobby.seats().requests()) {
            if (back.contains(request.mark())) {
                return Optional.of(new DueAction.LapseRequests(turn(), back));
            }
        }
        return Optional.empty();
    }

    Lobby after(DueAction due, long now) {
        if (due instanceof DueAction.LapseRequests lapse) {
            return lobby.with(
                    lobby.seats().withoutRequests(request -> lapse.back().contains(request.mark())));
        }
        if (due instanceof DueAction.Welcome welcome) {
            return lobby.arrangementDecider().welcome(welcome.arrivals(), now);
        }
        Series current = lobby.started();
        if (due instanceof DueAction.NextRound) {
            return lobby.advance(current.next(), now);
        }
        if (due instanceof DueAction.BotMove move) {
            // A restored database can reach the same turn by other moves.
            return current.round().equals(move.position())
                    ? lobby.advance(current.with(current.match().play(move.cell())), now)
                    : lobby;
        }
        return new ClockDecider(lobby).after(due, now);
    }

    private long turn() {
        return lobby.turn().number();
    }
}
