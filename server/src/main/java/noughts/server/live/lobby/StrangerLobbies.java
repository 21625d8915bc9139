package noughts.server.live.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.seek.MatchedLobbies;
import noughts.server.lobby.ArrangedSetup;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Phase;
import noughts.server.store.rows.Row.Snapshot;

/** Lobbies, as the matchmaker needs them. */
public record StrangerLobbies(EntityLifecycle lifecycle, Lobbies lobbies) implements MatchedLobbies {
    @Override
    public Code drawCode() {
        return lifecycle.drawCode();
    }

    @Override
    public CompletableFuture<Boolean> open(Code code, Variant variant, Key one, Key other, Allowance allowance) {
        long seed = lifecycle.drawSeed();
        return lobbies.insert(
                ArrangedSetup.betweenStrangers(variant, one, other, seed).open(code, seed), allowance);
    }

    @Override
    public CompletableFuture<Status> find(Code code) {
        return lobbies.repository()
                .load(code)
                .thenApply(found -> found.map(Snapshot::state)
                        .filter(Lobby::isBetweenStrangers)
                        .map(StrangerLobbies::status)
                        .orElse(Status.NONE))
                .exceptionallyCompose(failure -> {
                    Refusal refusal = Failures.refusal(failure);
                    return refusal.isAnotherKind() ? completedFuture(Status.NONE) : failedFuture(refusal);
                });
    }

    @Override
    public CompletableFuture<Void> delete(Code code) {
        return lifecycle.delete(lobbies.entities(), List.of(code));
    }

    private static Status status(Lobby lobby) {
        return new Status(phase(lobby), keys(lobby, List.of(Mark.values())), keys(lobby, lobby.neverCame()));
    }

    private static Phase phase(Lobby lobby) {
        if (lobby.isStrangerNoShow()) {
            return Phase.CALLED_OFF;
        }
        if (!lobby.awaited().isEmpty()) {
            return Phase.AWAITED;
        }
        return lobby.hasMatchAtStake() ? Phase.UNDER_WAY : Phase.OVER;
    }

    /** A stranger's seat never gets a second key. */
    private static List<Key> keys(Lobby lobby, Collection<Mark> marks) {
        return marks.stream()
                .map(mark -> lobby.seats().taken(mark).keys().get(0))
                .toList();
    }
}
