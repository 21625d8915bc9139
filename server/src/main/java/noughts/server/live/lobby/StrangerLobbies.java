package noughts.server.live.lobby;
import noughts.engine.Variant;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Mark;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Failures;
import noughts.server.live.Payer;
import noughts.server.live.Registry;
import noughts.server.live.seek.Meetings;
import noughts.server.lobby.Fixture;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Phase;
import noughts.server.store.Snapshot;

/** Lobbies, as the matchmaker needs them. */
public record StrangerLobbies(Registry registry, Lobbies lobbies) implements Meetings {
    @Override
    public Code drawCode() {
        return registry.drawCode();
    }

    @Override
    public CompletableFuture<Boolean> open(Code code, Variant variant, Key one, Key other, Payer payer) {
        long seed = registry.drawSeed();
        return lobbies.insert(Fixture.betweenStrangers(variant, one, other, seed).open(code, seed), payer);
    }

    @Override
    public CompletableFuture<Meeting> find(Code code) {
        return lobbies.shelf()
                .load(code)
                .thenApply(found -> found.map(Snapshot::state)
                        .filter(Lobby::isBetweenStrangers)
                        .map(StrangerLobbies::meeting)
                        .orElse(Meeting.NONE))
                .exceptionallyCompose(failure -> {
                    Refusal refusal = Failures.refusal(failure);
                    return refusal.isAnotherKind() ? completedFuture(Meeting.NONE) : failedFuture(refusal);
                });
    }

    @Override
    public CompletableFuture<Void> delete(Code code) {
        return registry.delete(lobbies.directory(), List.of(code));
    }

    private static Meeting meeting(Lobby lobby) {
        return new Meeting(phase(lobby), keys(lobby, List.of(Mark.values())), keys(lobby, lobby.neverCame()));
    }

    private static Phase phase(Lobby lobby) {
        if (lobby.isCalledOff()) {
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
