package noughts.server.live.room;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import noughts.server.common.Presence;
import noughts.server.live.ClientSession;
import noughts.server.live.EntityContext;
import noughts.server.room.Room;

/** Which keys have a socket on a live room, on any node. */
final class RoomPresence {
    private final EntityContext<Room> context;
    private Presence lastHere = Presence.NOBODY;
    private Presence lastElsewhere = Presence.NOBODY;

    RoomPresence(EntityContext<Room> context) {
        this.context = context;
    }

    /** Tells the other nodes who is here. The one watcher says only that the room is live here. */
    void publish() {
        Set<String> keys = context.participants().sessions().stream()
                .filter(session -> !session.client().isSilent())
                .map(ClientSession::key)
                .filter(Objects::nonNull)
                .map(Presence::tagOf)
                .collect(Collectors.toSet());
        context.participants()
                .publishPresence(context.participants().isEmpty() ? Presence.NOBODY : new Presence(Set.of(), 1, keys));
    }

    Presence everywhere() {
        return context.participants().here().plus(context.replica().elsewhere());
    }

    /** Whether a player has come or gone since this was last asked. */
    boolean havePlayersChanged() {
        if (lastHere.equals(context.participants().here())
                && lastElsewhere.equals(context.replica().elsewhere())) {
            return false;
        }
        Presence before = lastHere.plus(lastElsewhere);
        Presence now = everywhere();
        lastHere = context.participants().here();
        lastElsewhere = context.replica().elsewhere();
        return context.replica().state().roster().players().stream()
                .anyMatch(player -> !player.isGone() && player.isOnline(before) != player.isOnline(now));
    }
}
