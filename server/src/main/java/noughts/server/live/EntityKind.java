package noughts.server.live;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.store.Repository;
import org.jspecify.annotations.Nullable;

/**
 * A kind of durable thing, such as the lobby: all that the runtime needs in order to keep one live.
 *
 * @param <S> its state, an immutable value
 * @param <C> its commands
 */
public interface EntityKind<S, C> {
    /** Where its states are stored, through its codec. */
    Repository<S> repository();

    /** Reads a frame that came after the hello. */
    FromClient.Message<C> read(String frame, @Nullable Key sender) throws Refusal;

    /** Whether commands could have led from the earlier state to the later one. After a restore they could not. */
    boolean follows(S later, S earlier);

    /** Reads the history that sockets which knew only the earlier state must be told of. */
    CompletableFuture<List<HistoryEntry>> missed(S earlier, S later);

    /** Makes the host of one that has just got its first socket or keeper on this node. */
    EntityHandler<S, C> handler(EntityContext<S> context);
}
