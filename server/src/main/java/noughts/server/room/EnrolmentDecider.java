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

/** Adds a person or a bot to a room with an id and a unique name, or restores a removed player. */
record EnrolmentDecider(Room room, long now) {
    /** The limit on the roster, which includes players who have gone but still have results. */
    private static final int MOST_ROWS = 400;

    Room addPerson(Key key, @Nullable Name name) throws Refusal {
        return admit(name, null, List.of(key));
    }

    Room addBot(Level level) throws Refusal {
        return admit(Name.COMPUTER, level, List.of());
    }

    /** Undoes a removal. The name has been erased, so the player gets a generated one. */
    Room restore(Player player) throws Refusal {
        if (!player.isRemoved()) {
            return room;
        }
        requireFreePlace();
        Name name = new UniqueNames(room.seed(), room.listedPlayers())
                .assign(player.id(), player.isBot() ? Name.COMPUTER : null);
        return room.with(player.with(name).readyFrom(now))
                .with(room.joinPolicy().unbarring(player.keys()))
                .withOutdatedTables(OutdatedTables.of(player.id()));
    }

    /** Takes back somebody who left an earlier event, so that their results stay together. */
    Room readmit(Player former, @Nullable Name wanted) throws Refusal {
        requireFreePlace();
        return room.with(former.with(new UniqueNames(room.seed(), room.listedPlayers()).assign(former.id(), wanted))
                .readyFrom(now));
    }

    private void requireFreePlace() throws Refusal {
        int most = room.settings().format().mostPlayers();
        FULL.unless(!room.isFull(), "this room holds " + most + " players");
    }

    private Room admit(@Nullable Name wanted, @Nullable Level bot, List<Key> keys) throws Refusal {
        requireFreePlace();
        Roster roster = room.roster().players().size() < MOST_ROWS ? room.roster() : withoutOneGonePlayer();
        PlayerId id = roster.nextId();
        Name name = new UniqueNames(room.seed(), room.listedPlayers()).assign(id, wanted);
        return room.with(roster.plus(new Player(id, name, bot, keys, Player.Availability.READY, ScoreCard.blank(now))));
    }

    /** Makes space in the roster by dropping a player who has gone, and who is in no match and no bracket. */
    private Roster withoutOneGonePlayer() throws Refusal {
        Player dropped = room.roster().players().stream()
                .filter(Player::isGone)
                .filter(room.event().tookPart().negate())
                .findFirst()
                .orElseThrow(() -> FULL.because("too many players have come and gone in this event"));
        return room.roster().without(dropped::equals);
    }
}
