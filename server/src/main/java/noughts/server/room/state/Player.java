package noughts.server.room.state;

import java.util.List;
import noughts.engine.Level;
import noughts.server.common.Key;
import noughts.server.common.Name;
import noughts.server.common.Presence;
import org.jspecify.annotations.Nullable;

/** A player in a room: a bot, or a person who has one of the keys. */
public record Player(
        PlayerId id, Name name, @Nullable Level bot, List<Key> keys, Availability availability, ScoreCard card) {
    public enum Availability {
        READY,
        /** Not paired, by their own choice. */
        RESTING,
        /** Not paired, because they were missing from a table. */
        ABSENT,
        LEFT,
        /** Left an earlier event. They are kept for its results, and are the same player if they join again. */
        FORMER,
        /** Removed from the present event, in which they rank last. */
        REMOVED,
        /** Removed before the present event began or after it ended, which changes none of its results. */
        BARRED
    }

    public boolean isBot() {
        return bot != null;
    }

    /** A bot always is. */
    public boolean isOnline(Presence presence) {
        return isBot() || keys.stream().anyMatch(presence::has);
    }

    public boolean isFormer() {
        return availability == Availability.FORMER;
    }

    public boolean isRemoved() {
        return availability == Availability.REMOVED || availability == Availability.BARRED;
    }

    /** Whether they have left or been removed. */
    public boolean isGone() {
        return availability == Availability.LEFT || availability == Availability.FORMER || isRemoved();
    }

    public boolean isDisqualified() {
        return availability == Availability.REMOVED;
    }

    public boolean isReady() {
        return availability == Availability.READY;
    }

    public Player readyFrom(long now) {
        return isReady() ? this : with(Availability.READY).with(card.waitingFrom(now));
    }

    public Player with(Name changed) {
        return new Player(id, changed, bot, keys, availability, card);
    }

    public Player with(Availability changed) {
        return new Player(id, name, bot, keys, changed, card);
    }

    public Player with(ScoreCard changed) {
        return new Player(id, name, bot, keys, availability, changed);
    }

    public Player withKeys(List<Key> changed) {
        return new Player(id, name, bot, changed, availability, card);
    }
}
