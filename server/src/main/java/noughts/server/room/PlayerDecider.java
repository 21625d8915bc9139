package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.NOT_SEATED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.Optional;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.state.Player;
import noughts.server.room.state.Player.Availability;
import noughts.server.room.state.Settings;
import org.jspecify.annotations.Nullable;

/** Decides the commands that players send about themselves, such as joining, resting and leaving. */
record PlayerDecider(Room room, long now) {
    Room decide(@Nullable Key sender, RoomCommand command) throws Refusal {
        if (command instanceof RoomCommand.Arrive) {
            return placeOf(sender).map(this::arrive).orElse(room);
        }
        if (command instanceof RoomCommand.Join join) {
            return join(required(sender), typed(join.name()));
        }
        if (command instanceof RoomCommand.AskPlace ask) {
            return new PlaceRequestDecider(room, now).ask(required(sender), ask.player());
        }
        if (command instanceof RoomCommand.Rename rename) {
            Name name = typed(rename.name());
            return rename(present(sender), name);
        }
        if (command instanceof RoomCommand.Rest rest) {
            Player player = present(sender);
            return room.with(rest.resting() ? player.with(Availability.RESTING) : player.readyFrom(now));
        }
        return command instanceof RoomCommand.Leave ? leave(player(sender)) : room;
    }

    private Room arrive(Player player) {
        return player.availability() == Availability.ABSENT ? room.with(player.readyFrom(now)) : room;
    }

    private Room join(Key key, @Nullable Name name) throws Refusal {
        Optional<Player> known = placeOf(key);
        NOT_ALLOWED.unless(!room.joinPolicy().barred().contains(key), "the organiser has removed this player");
        if (known.isPresent() && !known.get().isFormer()) {
            NOT_ALLOWED.unless(!known.get().isGone(), "this player has left, and can join the next event");
            return arrive(known.get());
        }
        var enrolment = new EnrolmentDecider(room, now);
        Room joined = known.isPresent() ? enrolment.readmit(known.get(), name) : enrolment.addPerson(key, name);
        NOT_ALLOWED.unless(!room.joinPolicy().locked(), "this room is closed to newcomers");
        return joined.with(room.joinPolicy().without(request -> request.key().equals(key)));
    }

    private Room rename(Player player, @Nullable Name wanted) throws Refusal {
        WRONG_PHASE.unless(room.event().phase() == RoomPhase.OPEN, "names can change only before the start");
        NOT_ALLOWED.unless(room.settings().names() == Settings.Names.TYPED, "this room has generated names");
        return room.withName(player, wanted);
    }

    private Room leave(Player player) {
        return player.isGone()
                ? room
                : room.with(player.with(Availability.LEFT))
                        .with(room.joinPolicy()
                                .without(request -> request.player().equals(player.id())));
    }

    private @Nullable Name typed(String name) throws Refusal {
        return room.settings().names() == Settings.Names.TYPED
                ? Name.parse(name).orElse(null)
                : null;
    }

    private Optional<Player> placeOf(@Nullable Key key) {
        return key == null ? Optional.empty() : room.roster().heldBy(key);
    }

    private Player player(@Nullable Key key) throws Refusal {
        return placeOf(key)
                .filter(player -> !player.isFormer())
                .orElseThrow(() -> NOT_SEATED.because("only a player can do this; join first"));
    }

    private Player present(@Nullable Key key) throws Refusal {
        Player player = player(key);
        NOT_SEATED.unless(!player.isGone(), "this player has left the room");
        return player;
    }

    private static Key required(@Nullable Key key) throws Refusal {
        if (key == null) {
            throw BAD_REQUEST.because("key must be in the hello of a socket that wants a place");
        }
        return key;
    }
}
