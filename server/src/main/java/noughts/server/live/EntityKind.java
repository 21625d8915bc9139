package noughts.server.live;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.store.Repository;
import org.jspecify.annotations.Nullable;

/**
 * What the runtime needs to know about one kind of entity, such as lobbies.
 *
 * @param <S> its state, an immutable value
 * @param <C> its commands
 */
public interface EntityKind<S, C> {
    Repository<S> repository();

    /** Reads a frame that came after the hello. */
    FromClient.Message<C> read(String frame, @Nullable Key sender) throws Refusal;

    /** Whether commands could have led from the earlier state to the later one. After a restore they could not. */
    boolean follows(S later, S earlier);

    /** Reads the history entries that a session with the earlier state has missed. */
    CompletableFuture<List<HistoryEntry>> historyBetween(S earlier, S later);

    /** Makes the handler of an entity that has just become live on this node. */
    EntityHandler<S, C> handler(EntityContext<S> context);
}
