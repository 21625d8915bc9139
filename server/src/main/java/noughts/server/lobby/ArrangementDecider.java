package noughts.server.lobby;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.Objects;
import java.util.Set;
import noughts.engine.Mark;
import noughts.engine.Match;
import noughts.server.common.PauseCount;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.input.TableOrder;
import noughts.server.lobby.state.Arrangement;
import noughts.server.lobby.state.Clock;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Series;
import noughts.server.lobby.state.Turn.Offer;

/**
 * Decides what is particular to an arranged lobby: the commands that it refuses, its players' arrival, and the orders
 * of its room.
 */
record ArrangementDecider(Lobby lobby, Arrangement arrangement) {
    void requireAllowed(Command command) throws Refusal {
        NOT_ALLOWED.unless(
                !(command instanceof Command.Rename || command instanceof Command.AskSeat),
                "the seats here were arranged beforehand");
        NOT_ALLOWED.unless(
                !(command instanceof Command.MakeOffer offer && offer.what() == Offer.What.UNDO),
                "there are no take-backs here");
        if (arrangement.room() == null) {
            NOT_ALLOWED.unless(!(command instanceof Command.AddBot), "strangers play only each other");
            NOT_ALLOWED.unless(
                    !(command instanceof Command.ChangeRules change
                            && Objects.equals(change.changes().turnSeconds(), 0)),
                    "strangers always play with a clock");
            return;
        }
        NOT_ALLOWED.unless(!(command instanceof Command.AboutRules), "a table has its room's rules");
        WRONG_PHASE.unless(
                !lobby.isPaused() || !(command instanceof Command.InTurn) || command instanceof Command.Leave,
                "the organiser has paused the event");
        NOT_ALLOWED.unless(
                !(command instanceof Command.Ready && lobby.phase() == Phase.MATCH_OVER), "a table has no rematch");
    }

    Lobby recordArrivals(Set<Mark> arrivals, long now) {
        Arrangement joined = arrangement.withArrivals(arrivals);
        Lobby updated = lobby.with(joined);
        return joined.neverCame().isEmpty() && !lobby.clock().started() ? updated.withFullTurn(now) : updated;
    }

    Lobby applyOrder(TableOrder order, long now) {
        Seats seats = lobby.seats();
        if (order instanceof TableOrder.AddKey add) {
            return seats.heldBy(add.key()).isEmpty()
                    ? lobby.with(seats.with(add.mark(), seats.taken(add.mark()).alsoHeldBy(add.key())))
                    : lobby;
        }
        if (order instanceof TableOrder.Rename rename) {
            return lobby.withName(rename.mark(), rename.name());
        }
        if (order instanceof TableOrder.ReplaceTypedName replace) {
            return lobby.hasTypedName(replace.mark()) ? lobby.withName(replace.mark(), replace.name()) : lobby;
        }
        if (order instanceof TableOrder.AllowChat allow) {
            return lobby.with(lobby.rules().with(allow.chat()));
        }
        if (lobby.phase() == Phase.MATCH_OVER) {
            return lobby;
        }
        if (order instanceof TableOrder.SetPause set) {
            return set.count().overrides(arrangement.pause().count()) ? setPause(set.count(), now) : lobby;
        }
        Series series = lobby.startedSeries();
        if (order instanceof TableOrder.Forfeit forfeit) {
            return lobby.nextTurn(series.with(series.match().abandon(forfeit.mark())), now);
        }
        if (order instanceof TableOrder.NoShow noShow) {
            return loseByAbsence(noShow.marks(), now);
        }
        return lobby.nextTurn(series.with(series.match().callOff()), now);
    }

    private Lobby setPause(PauseCount count, long now) {
        Clock clock = lobby.clock();
        if (count.isPaused()) {
            return lobby.with(arrangement.with(new Arrangement.Pause(count, clock.msLeft(now))))
                    .with(new Clock(clock.started(), null));
        }
        Long msLeft = arrangement.pause().msLeft();
        return lobby.with(arrangement.with(new Arrangement.Pause(count, null)))
                .with(msLeft == null ? clock : new Clock(true, now + msLeft));
    }

    private Lobby loseByAbsence(Set<Mark> absent, long now) {
        Series series = lobby.startedSeries();
        Match ended = absent.size() == 2
                ? series.match().callOff()
                : series.match().abandon(absent.iterator().next());
        return lobby.nextTurn(series.with(ended), now).withMissingIfOver(absent);
    }
}
