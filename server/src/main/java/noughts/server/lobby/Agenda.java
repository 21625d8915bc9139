package noughts.server.lobby;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import noughts.engine.Mark;
import org.jspecify.annotations.Nullable;

/** What a lobby does without being asked: which thing is due first, and what comes of it. */
record Agenda(Lobby lobby) {
    Optional<Due> due(Set<Mark> online, @Nullable Gap gap) {
        Optional<Due> arrival = dueOnArrival(online);
        if (arrival.isPresent()) {
            return arrival;
        }
        Phase phase = lobby.phase();
        if (phase == Phase.ROUND_OVER && lobby.arrangement() != null && lobby.hasMatchAtStake()) {
            return Optional.of(new Due.NextRound(turn()));
        }
        if (phase != Phase.PLAYING) {
            return Optional.empty();
        }
        if (lobby.seats().isBot(lobby.mover())) {
            return Optional.of(new Due.BotToThink(turn(), lobby.started().round()));
        }
        return new Timing(lobby).due(online, gap);
    }

    Optional<Due> dueOnArrival(Set<Mark> back) {
        if (lobby.arrangement() != null && !Collections.disjoint(lobby.awaited(), back)) {
            return Optional.of(new Due.Welcome(turn(), back));
        }
        for (SeatRequest request : lobby.seats().requests()) {
            if (back.contains(request.mark())) {
                return Optional.of(new Due.LapseRequests(turn(), back));
            }
        }
        return Optional.empty();
    }

    Lobby after(Due due, long now) {
        if (due instanceof Due.LapseRequests lapse) {
            return lobby.with(
                    lobby.seats().withoutRequests(request -> lapse.back().contains(request.mark())));
        }
        if (due instanceof Due.Welcome welcome) {
            return lobby.arranging().welcome(welcome.arrivals(), now);
        }
        Series current = lobby.started();
        if (due instanceof Due.NextRound) {
            return lobby.advance(current.next(), now);
        }
        if (due instanceof Due.BotMove move) {
            // A restored database can reach the same turn by other moves.
            return current.round().equals(move.position())
                    ? lobby.advance(current.with(current.match().play(move.cell())), now)
                    : lobby;
        }
        return new Timing(lobby).after(due, now);
    }

    private long turn() {
        return lobby.turn().number();
    }
}
