package noughts.server.lobby;

import static noughts.server.lobby.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.lobby.Refusal.Reason.SEAT_TAKEN;
import static noughts.server.lobby.Refusal.Reason.WRONG_PHASE;

import java.util.ArrayList;
import noughts.engine.Level;
import noughts.engine.Mark;
import noughts.engine.Round;
import org.jspecify.annotations.Nullable;

/** The rules for taking, naming and recovering seats. */
record Seating(Lobby lobby, Moment moment) {
    private static final int MOST_REQUESTS = 4;
    private static final int MOST_KEYS = 16;

    Lobby join(Key key, @Nullable Name name) throws Refusal {
        if (!seats().heldBy(key).isEmpty()) {
            return lobby;
        }
        Mark host = lobby.host();
        Lobby joined = fill(Seat.human(Name.orFriendly(name, lobby.seed(), host.other()), key));
        return moment.online().contains(host) ? joined.wound(moment.now()) : joined;
    }

    Lobby addBot(Level level) throws Refusal {
        return fill(Seat.bot(level)).wound(moment.now());
    }

    private Lobby fill(Seat guest) throws Refusal {
        SEAT_TAKEN.unless(lobby.phase() == Phase.WAITING, "both seats are taken");
        return lobby.begin(guest, Round.start(lobby.rules().format().variant(), Mark.X), moment.now());
    }

    Lobby rename(Mark mark, @Nullable Name name) {
        return lobby.with(seats().with(mark, seats().taken(mark).renamed(Name.orFriendly(name, lobby.seed(), mark))));
    }

    Lobby ask(Key key, Mark mark) throws Refusal {
        WRONG_PHASE.unless(lobby.phase() != Phase.WAITING, "there is no other player to let you in yet");
        NOT_ALLOWED.unless(
                lobby.rules().opponent() == Rules.Opponent.FRIEND, "a seat can be asked for only in a friend lobby");
        NOT_ALLOWED.unless(seats().heldBy(key).isEmpty(), "this key already holds a seat");
        NOT_ALLOWED.unless(!moment.online().contains(mark), "that seat's player is online");
        requireRoomForKey(mark);

        var open = new ArrayList<>(seats().requests());
        if (open.stream().anyMatch(request -> request.key().equals(key) && request.mark() == mark)) {
            return lobby;
        }
        // One request for each key, so that no key can come to hold both seats.
        open.removeIf(request -> request.key().equals(key));
        open.add(new SeatRequest(Long.toString(lobby.version()), mark, key));
        return lobby.with(seats().with(open.subList(Math.max(0, open.size() - MOST_REQUESTS), open.size())));
    }

    Lobby grant(Mark granter, String id, boolean accept) throws Refusal {
        Mark mark = granter.other();
        SeatRequest request = seats().requests().stream()
                .filter(each -> each.id().equals(id) && each.mark() == mark)
                .findAny()
                .orElseThrow(() -> NOT_ALLOWED.because("you have no such request to answer"));
        Seats answered = seats().with(seats().requests().stream()
                .filter(each -> !each.equals(request))
                .toList());
        if (!accept) {
            return lobby.with(answered);
        }
        requireRoomForKey(mark);
        return lobby.with(answered.with(mark, seats().taken(mark).alsoHeldBy(request.key())));
    }

    /** Refuses the newcomer rather than dropping an old key, which would lock its owner out. */
    private void requireRoomForKey(Mark mark) throws Refusal {
        NOT_ALLOWED.unless(seats().taken(mark).keys().size() < MOST_KEYS, "that seat has as many keys as it can hold");
    }

    private Seats seats() {
        return lobby.seats();
    }
}
