package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.List;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import org.jspecify.annotations.Nullable;

/** Decides what the organiser asks. */
record Organising(Room room, long now) {
    Room decide(@Nullable Key sender, RoomCommand.ByOrganiser command) throws Refusal {
        NOT_ALLOWED.unless(room.organiser().equals(sender), "only the organiser can do this");
        if (command instanceof RoomCommand.Configure configure) {
            return configure(configure.changes().applyTo(room.settings()));
        }
        if (command instanceof RoomCommand.Finish finish) {
            return finish(finish.now());
        }
        if (command instanceof RoomCommand.AddBot add) {
            return new Admission(room, now).bot(add.level());
        }
        if (command instanceof RoomCommand.Remove remove) {
            return remove(remove.player());
        }
        if (command instanceof RoomCommand.Lock lock) {
            return room.with(room.door().withLock(lock.locked()));
        }
        if (command instanceof RoomCommand.GrantPlace grant) {
            return new Places(room, now).answer(grant.request(), grant.accept());
        }
        return command instanceof RoomCommand.Start ? start() : reopen();
    }

    private Room configure(Settings settings) throws Refusal {
        WRONG_PHASE.unless(phase() == RoomPhase.OPEN, "settings can change only before the start");
        int most = settings.format().mostPlayers();
        NOT_ALLOWED.unless(
                room.roster().count(player -> !player.isGone()) <= most, "this format holds " + most + " players");
        boolean hidesNames =
                settings.names() == Settings.Names.GENERATED && room.settings().names() == Settings.Names.TYPED;
        return room.with(settings).with(hidesNames ? withGeneratedNames() : room.roster());
    }

    Roster withGeneratedNames() {
        var naming = new Naming(
                room.seed(), room.roster().without(Organising::hasTypedName).players());
        return room.roster()
                .withEach(player -> hasTypedName(player) ? player.with(naming.give(player.id(), null)) : player);
    }

    private static boolean hasTypedName(Player player) {
        return !player.isBot() && !player.isRemoved() && !Name.FRIENDLY.contains(player.name());
    }

    private Room start() throws Refusal {
        WRONG_PHASE.unless(phase() != RoomPhase.FINISHED, "this event has finished; reopen the room first");
        if (phase() == RoomPhase.RUNNING) {
            return room;
        }
        Event event = room.event();
        List<PlayerId> ready = room.roster().players().stream()
                .filter(Player::isReady)
                .map(Player::id)
                .toList();
        NOT_ALLOWED.unless(ready.size() >= 2, "an event needs two players who aren't resting");
        NOT_ALLOWED.unless(!event.ledger().isFull(), "this room has had all of its tables; make a new one");
        Event started = switch (room.settings().format()) {
            case ARENA ->
                event.started(new Arena(null), ArenaClock.start(room.settings().minutes(), now));
            case LEAGUE -> event.started(League.EMPTY, null);
            case KNOCKOUT -> event.started(Knockout.draw(ready, Lots.BRACKET.draw(room.seed(), event.number())), null);
            case WINNER_STAYS -> event.started(WinnerStays.EMPTY, null);
        };
        return room.with(started).with(withBlankCards(room.roster()));
    }

    private Room finish(boolean atOnce) throws Refusal {
        Event event = room.event();
        return switch (event.stage()) {
            case OPEN -> throw WRONG_PHASE.because("this event hasn't started");
            case PAIRING, ENDING -> room.with(event.stopped(atOnce ? Event.Stage.CANCELLING : Event.Stage.ENDING));
            case CANCELLING, FINISHED -> room;
        };
    }

    private Room reopen() throws Refusal {
        return switch (phase()) {
            case OPEN -> room;
            case RUNNING -> throw WRONG_PHASE.because("this event must finish first");
            case FINISHED ->
                room.with(room.event().next()).with(withBlankCards(room.roster().without(Player::isGone)));
        };
    }

    private Room remove(PlayerId id) throws Refusal {
        Player player = room.roster().find(id).orElseThrow(() -> BAD_REQUEST.because("player must be in this room"));
        if (player.isRemoved()) {
            return room;
        }
        Roster roster = room.roster().with(player.with(Name.REMOVED).with(Player.Availability.REMOVED));
        Door door = room.door()
                .barring(player.keys())
                .without(request -> request.player().equals(id) || player.keys().contains(request.key()));
        return room.with(room.event().ledger().tables() > 0 ? roster.toErase(id) : roster)
                .with(door);
    }

    private Roster withBlankCards(Roster roster) {
        return roster.withEach(player -> player.with(Card.blank(now)));
    }

    private RoomPhase phase() {
        return room.event().phase();
    }
}
