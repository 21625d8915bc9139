package noughts.server.live.room;

import java.util.function.BooleanSupplier;
import noughts.server.common.Refusal;
import noughts.server.live.Subscription;
import noughts.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/** The latest state of one subscribed table. The table's steps write it and the room's read it, so neither waits. */
final class LatestTableState implements Subscription.Observer<Lobby> {
    private final BooleanSupplier wantsMoves;
    private final Runnable onChange;
    private volatile @Nullable Lobby lobby;
    private volatile @Nullable Refusal goneReason;

    LatestTableState(BooleanSupplier wantsMoves, Runnable onChange) {
        this.wantsMoves = wantsMoves;
        this.onChange = onChange;
    }

    @Override
    public void onState(Lobby latest) {
        Lobby before = lobby;
        lobby = latest;
        if (before == null
                || before.phase() != latest.phase()
                || before.isPaused() != latest.isPaused()
                || !before.seats().equals(latest.seats())
                || !before.rules().equals(latest.rules())
                || (wantsMoves.getAsBoolean()
                        && before.turn().number() != latest.turn().number())) {
            onChange.run();
        }
    }

    @Override
    public void onGone(Refusal why) {
        lobby = null;
        goneReason = why;
        onChange.run();
    }

    @Nullable
    Lobby lobby() {
        return lobby;
    }

    /** Why there is no lobby with the code, once that is known. */
    @Nullable
    Refusal goneReason() {
        return goneReason;
    }
}
