package noughts.server.live.room;

import java.util.function.BooleanSupplier;
import noughts.server.common.Refusal;
import noughts.server.live.Subscription;
import noughts.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/** The latest word from one kept table. The table's steps write it and the room's read it, so neither waits. */
final class LatestTableState implements Subscription.Observer<Lobby> {
    private final BooleanSupplier wantsMoves;
    private final Runnable onNews;
    private volatile @Nullable Lobby lobby;
    private volatile @Nullable Refusal loss;

    LatestTableState(BooleanSupplier wantsMoves, Runnable onNews) {
        this.wantsMoves = wantsMoves;
        this.onNews = onNews;
    }

    @Override
    public void saw(Lobby latest) {
        Lobby before = lobby;
        lobby = latest;
        if (before == null
                || before.phase() != latest.phase()
                || !before.seats().equals(latest.seats())
                || !before.rules().equals(latest.rules())
                || (wantsMoves.getAsBoolean()
                        && before.turn().number() != latest.turn().number())) {
            onNews.run();
        }
    }

    @Override
    public void lost(Refusal why) {
        lobby = null;
        loss = why;
        onNews.run();
    }

    @Nullable
    Lobby lobby() {
        return lobby;
    }

    /** Why there is no lobby with the code, once that is known. */
    @Nullable
    Refusal loss() {
        return loss;
    }
}
