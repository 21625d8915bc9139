package noughts.server.live.push;

import java.util.function.Predicate;
import noughts.engine.Mark;
import noughts.server.common.Language;
import noughts.server.common.Notice;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.PushJson;
import noughts.server.store.PushStore;
import noughts.server.store.PushStore.SigningKey;
import noughts.server.store.database.StoreException;

/**
 * How this node pushes.
 *
 * @param allowsOrigin says whether the server may post to an origin
 */
public record PushSettings(SigningKey key, Predicate<String> allowsOrigin, Wording wording) {
    /** Writes a notice for the player in a seat. */
    public interface Wording {
        PushJson.Words of(Notice.Kind kind, Lobby lobby, Mark seat, Language language);
    }

    /** With the database's key, which the first node to start makes. */
    public static PushSettings load(PushStore store, Predicate<String> allowsOrigin, Wording wording)
            throws StoreException {
        return new PushSettings(store.signingKey(PushClient::generateKey), allowsOrigin, wording);
    }
}
