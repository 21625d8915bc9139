package noughts.server.room;

import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.WRONG_PHASE;

import java.util.List;
import java.util.Optional;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.pairing.Arena;
import noughts.server.room.pairing.Knockout;
import noughts.server.room.pairing.League;
import noughts.server.room.pairing.WinnerStays;
import noughts.server.room.state.ArenaClock;
import noughts.server.room.state.JoinPolicy;
import noughts.server.room.state.OutdatedTables;
import noughts.server.room.state.Player;
import noughts.server.room.state.Player.Availability;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.RandomDraws;
import noughts.server.room.state.RoomContext;
import noughts.server.room.state.Roster;
import noughts.server.room.state.ScoreCard;
import noughts.server.room.state.Settings;
import noughts.server.room.state.Settings.TableRules;
import org.jspecify.annotations.Nullable;

/** Decides the commands that only the organiser may send. */
record OrganiserDecider(Room room, RoomContext context) {
    Room decide(@Nullable Key sender, RoomCommand.ByOrganiser command) throws Refusal {
        NOT_ALLOWED.unless(room.organiser().equals(sender), "only the organiser can do this");
        if (command instanceof RoomCommand.Configure configure) {
            return configure(configure.changes());
        }
        if (command instanceof RoomCommand.Finish finish) {
            return finish(finish.now());
        }
        if (command instanceof RoomCommand.Pause pause) {
            return pause(pause.paused());
        }
        if (command instanceof RoomCommand.Show show) {
            return room.with(room.event().withMoment(show.moment()));
        }
        if (command instanceof RoomCommand.AddBot add) {
            return new EnrolmentDecider(room, context.now()).addBot(add.level());
        }
        if (command instanceof RoomCommand.Remove remove) {
            return remove(player(remove.player()));
        }
        if (command instanceof RoomCommand.Restore restore) {
            return new EnrolmentDecider(room, context.now()).restore(player(restore.player()));
        }
        if (command instanceof RoomCommand.ResetName reset) {
            return resetName(reset.player());
        }
        if (command instanceof RoomCommand.Lock lock) {
            return room.with(room.joinPolicy().withLock(lock.locked()));
        }
        if (command instanceof RoomCommand.GrantPlace grant) {
            return new PlaceRequestDecider(room, context.now()).answer(grant.request(), grant.accept());
        }
        if (command instanceof RoomCommand.GrantPlaces grant) {
            return new PlaceRequestDecider(room, context.now()).acceptAll(grant.requests());
        }
        return command instanceof RoomCommand.Start ? start() : reopen();
    }

    private Room configure(SettingChanges changes) throws Refusal {
        Settings old = room.settings();
        Settings settings = changes.applyTo(old);
        WRONG_PHASE.unless(
                phase() == RoomPhase.OPEN || changes.isOnlyAboutTypedText(),
                "after the start, only names and rules.chat can change");
        int most = settings.format().mostPlayers();
        NOT_ALLOWED.unless(
                room.roster().count(player -> !player.isGone()) <= most, "this format holds " + most + " players");
        boolean hidesNames = settings.names() == Settings.Names.GENERATED && old.names() == Settings.Names.TYPED;
        boolean endsChat = settings.rules().chat() == TableRules.Chat.REACTIONS
                && old.rules().chat() == TableRules.Chat.ALL;
        Room configured = room.with(settings).with(hidesNames ? withGeneratedNames(room) : room.roster());
        return hidesNames || endsChat ? configured.withOutdatedTables(OutdatedTables.ALL) : configured;
    }

    static Roster withGeneratedNames(Room room) {
        var uniqueNames = new UniqueNames(
                room.seed(),
                room.roster().without(OrganiserDecider::hasTypedName).players());
        return room.roster()
                .withEach(player -> hasTypedName(player) ? player.with(uniqueNames.assign(player.id(), null)) : player);
    }

    private static boolean hasTypedName(Player player) {
        return !player.isBot() && !player.isRemoved() && !player.name().isGenerated();
    }

    private Room start() throws Refusal {
        WRONG_PHASE.unless(phase() != RoomPhase.FINISHED, "this event has finished; reopen the room first");
        if (phase() == RoomPhase.RUNNING) {
            return room;
        }
        Event event = room.event();
        List<PlayerId> ready = room.roster().players().stream()
                .filter(context::isAvailable)
                .map(Player::id)
                .toList();
        NOT_ALLOWED.unless(ready.size() >= 2, "an event needs two players who are online and aren't resting");
        NOT_ALLOWED.unless(!event.counters().isFull(), "this room has had all of its tables; make a new one");
        Event started = switch (room.settings().format()) {
            case ARENA ->
                event.started(new Arena(null), ArenaClock.start(room.settings().minutes(), context.now()));
            case LEAGUE -> event.started(League.EMPTY, null);
            case KNOCKOUT ->
                event.started(Knockout.draw(ready, RandomDraws.BRACKET.draw(room.seed(), event.number())), null);
            case WINNER_STAYS -> event.started(WinnerStays.EMPTY, null);
        };
        return room.with(started).with(forNewEvent(room.roster()));
    }

    private Room pause(boolean paused) throws Refusal {
        WRONG_PHASE.unless(phase() == RoomPhase.RUNNING, "only a running event can be paused");
        Event event = room.event();
        if (paused == event.isPaused()) {
            return room;
        }
        return room.with(
                paused ? event.paused(context.now()) : event.resumed(context).withMoment(null));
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
                room.with(room.event().next())
                        .with(forNewEvent(room.roster()
                                .withEach(player -> player.isGone() && !player.isRemoved()
                                        ? player.with(Availability.FORMER)
                                        : player)));
        };
    }

    private Room remove(Player player) {
        if (player.isRemoved()) {
            return room;
        }
        Availability removed = phase() == RoomPhase.FINISHED ? Availability.BARRED : Availability.REMOVED;
        JoinPolicy joinPolicy = room.joinPolicy()
                .barring(player.keys())
                .without(request ->
                        request.player().equals(player.id()) || player.keys().contains(request.key()));
        return room.with(player.with(Name.REMOVED).with(removed))
                .with(joinPolicy)
                .withOutdatedTables(OutdatedTables.of(player.id()));
    }

    /** Also accepts somebody who has been dropped from a full roster, since their tables show their name. */
    private Room resetName(PlayerId id) throws Refusal {
        BAD_REQUEST.unless(id.number() <= room.roster().joined(), "player must have been in this room");
        Optional<Player> player = room.roster().find(id);
        if (player.filter(Player::isRemoved).isPresent()) {
            return room;
        }
        return player.map(found -> room.withName(found, null)).orElse(room).withOutdatedTables(OutdatedTables.of(id));
    }

    private Player player(PlayerId id) throws Refusal {
        return room.roster().find(id).orElseThrow(() -> BAD_REQUEST.because("player must be in this room"));
    }

    /** Removed players stay in the roster, so that they can be restored. */
    private Roster forNewEvent(Roster roster) {
        return roster.withEach(player -> player.with(ScoreCard.blank(context.now())))
                .withEach(player -> player.isRemoved() ? player.with(Availability.BARRED) : player);
    }

    private RoomPhase phase() {
        return room.event().phase();
    }
}
