package noughts.server.lobby;

import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.SEAT_TAKEN;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.ArrayList;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.server.common.Change;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.lobby.input.CommandContext;
import noughts.server.lobby.state.LobbyEntry;
import noughts.server.lobby.state.Phase;
import noughts.server.lobby.state.Rules;
import noughts.server.lobby.state.Seat;
import noughts.server.lobby.state.Seats;
import noughts.server.lobby.state.Seats.SeatRequest;
import org.jspecify.annotations.Nullable;

/** Decides the commands that take, rename and recover seats. */
record SeatDecider(Lobby lobby, CommandContext context) {
    private static final int MOST_REQUESTS = 4;
    private static final int MOST_KEYS = 16;
    private static final long ASK_AGAIN_AFTER_MS = 60_000;

    Lobby join(Key key, @Nullable Name name) throws Refusal {
        if (!seats().heldBy(key).isEmpty()) {
            return lobby;
        }
        Mark creator = lobby.creator();
        Lobby joined = fill(Seat.human(nameFor(creator.other(), name), key));
        return context.online().contains(creator) ? joined.withFullTurn(context.now()) : joined;
    }

    Lobby addBot(Level level) throws Refusal {
        return fill(Seat.bot(nameFor(lobby.creator().other(), Name.COMPUTER), level))
                .withFullTurn(context.now());
    }

    private Lobby fill(Seat guest) throws Refusal {
        SEAT_TAKEN.unless(lobby.phase() == Phase.WAITING, "both seats are taken");
        return lobby.startFirstRound(
                guest, Round.start(lobby.rules().matchFormat().variant(), Mark.X), context.now());
    }

    Lobby rename(Mark mark, @Nullable Name name) {
        return lobby.withName(mark, nameFor(mark, name));
    }

    private Name nameFor(Mark mark, @Nullable Name wanted) {
        return new SeatNames(lobby, context.names()).choose(mark, wanted);
    }

    Lobby ask(Key key, Mark mark) throws Refusal {
        WRONG_PHASE.unless(lobby.phase() != Phase.WAITING, "there is no other player to let you in yet");
        NOT_ALLOWED.unless(
                lobby.rules().opponent() == Rules.Opponent.FRIEND, "a seat can be asked for only in a friend lobby");
        NOT_ALLOWED.unless(seats().heldBy(key).isEmpty(), "this key already holds a seat");
        requireOpenToNewKey(mark);
        NOT_ALLOWED.unless(!wasJustDeclined(key), "this key was declined less than a minute ago");

        var open = new ArrayList<>(seats().requests());
        if (open.stream().anyMatch(request -> request.key().equals(key) && request.mark() == mark)) {
            return lobby;
        }
        // One request for each key, so that no key can come to hold both seats.
        open.removeIf(request -> request.key().equals(key));
        open.add(new SeatRequest(Long.toString(lobby.version()), mark, key));
        return lobby.with(seats().with(open.subList(Math.max(0, open.size() - MOST_REQUESTS), open.size())));
    }

    SeatRequest requestTo(Mark granter, String id) throws Refusal {
        return seats().requests().stream()
                .filter(each -> each.id().equals(id) && each.mark() == granter.other())
                .findAny()
                .orElseThrow(() -> NOT_ALLOWED.because("you have no such request to answer"));
    }

    Lobby grant(SeatRequest request) throws Refusal {
        Mark mark = request.mark();
        requireOpenToNewKey(mark);
        // The new key has said hello already, so the seat's player is back.
        Seat shared = seats().taken(mark).alsoHeldBy(request.key()).withLeft(false);
        return lobby.with(seats().withoutRequests(request::equals).with(mark, shared));
    }

    Change<Lobby> decline(SeatRequest request) {
        Lobby answered = lobby.with(seats().withoutRequests(request::equals)).nextVersion();
        return new Change<>(answered, new LobbyEntry.Declined(answered.version(), request.key(), context.now()));
    }

    private boolean wasJustDeclined(Key key) {
        // The time can be far in the future, if the system clock has been corrected since.
        return context.declined().stream()
                .anyMatch(each -> each.key().equals(key) && Math.abs(context.now() - each.at()) < ASK_AGAIN_AFTER_MS);
    }

    private void requireOpenToNewKey(Mark mark) throws Refusal {
        NOT_ALLOWED.unless(!context.online().contains(mark), "that seat's player is online");
        // The newcomer is refused, since dropping an old key would lock its owner out.
        NOT_ALLOWED.unless(seats().taken(mark).keys().size() < MOST_KEYS, "that seat has as many keys as it can hold");
    }

    private Seats seats() {
        return lobby.seats();
    }
}
