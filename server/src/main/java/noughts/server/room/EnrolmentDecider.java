package noughts.server.room;

import static noughts.server.common.Refusal.Reason.FULL;

import java.util.List;
import noughts.engine.Level;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Refusal;
import noughts.server.room.state.OutdatedTables;
import noughts.server.room.state.Player;
import noughts.server.room.state.PlayerId;
import noughts.server.room.state.Roster;
import noughts.server.room.state.ScoreCard;
import org.jspecify.annotations.Nullable;

/** Finds a newcomer a place, an id and a name. */
record EnrolmentDecider(Room room, long now) {
    /** Counting those who have gone, but whose results stand. */
    private static final int MOST_ROWS = 400;

    Room person(Key key, @Nullable Name name) throws Refusal {
        return admit(name, null, List.of(key));
    }

    Room bot(Level level) throws Refusal {
        return admit(Name.COMPUTER, level, List.of());
    }

    /** Undoes a removal. The name has been erased, so the player gets a generated one. */
    Room restore(Player player) throws Refusal {
        if (!player.isRemoved()) {
            return room;
        }
        requireFreePlace();
        Name name = new UniqueNames(room.seed(), room.listedPlayers())
                .give(player.id(), player.isBot() ? Name.COMPUTER : null);
        return room.with(player.with(name).backAt(now))
                .with(room.joinPolicy().unbarring(player.keys()))
                .withOutdatedTables(OutdatedTables.of(player.id()));
    }

    private void requireFreePlace() throws Refusal {
        int most = room.settings().format().mostPlayers();
        FULL.unless(!room.isFull(), "this room holds " + most + " players");
    }

    private Room admit(@Nullable Name wanted, @Nullable Level bot, List<Key> keys) throws Refusal {
        requireFreePlace();
        Roster roster = room.roster().players().size() < MOST_ROWS ? room.roster() : withOneForgotten();
        PlayerId id = roster.nextId();
        Name name = new UniqueNames(room.seed(), room.listedPlayers()).give(id, wanted);
        return room.with(roster.plus(new Player(id, name, bot, keys, Player.Availability.READY, ScoreCard.blank(now))));
    }

    /** Only someone who is in no match and no bracket can be forgotten. */
    private Roster withOneForgotten() throws Refusal {
        Player forgotten = room.roster().players().stream()
                .filter(Player::isGone)
                .filter(room.event().tookPart().negate())
                .findFirst()
                .orElseThrow(() -> FULL.because("too many players have come and gone in this event"));
        return room.roster().without(forgotten::equals);
    }
}
