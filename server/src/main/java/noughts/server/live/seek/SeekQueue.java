package noughts.server.live.seek;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import noughts.engine.Variant;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Failures;
import noughts.server.live.seek.MatchedLobbies.Status;
import noughts.server.store.Tickets;
import noughts.server.store.database.Cluster;

/** The stored tickets, and the lobbies that are made for them. Every method that throws a refusal blocks. */
final class SeekQueue {
    /** How long a ticket counts after its node last confirmed that the seeker is connected. */
    static final long HOLD_MS = 4000;

    private static final long PLACES_A_MS = 1000;

    private final Tickets tickets;
    private final MatchedLobbies matchedLobbies;
    private final Cluster cluster;
    private final AtomicLong lastPlace = new AtomicLong();

    SeekQueue(Tickets tickets, MatchedLobbies matchedLobbies, Cluster cluster) {
        this.tickets = tickets;
        this.matchedLobbies = matchedLobbies;
        this.cluster = cluster;
    }

    Tickets tickets() {
        return tickets;
    }

    Cluster cluster() {
        return cluster;
    }

    long holdFromNow() {
        return cluster.now() + HOLD_MS;
    }

    /** A place behind everybody who has come so far. */
    long nextPlace() {
        return lastPlace.updateAndGet(last -> Math.max(last + 1, cluster.now() * PLACES_A_MS));
    }

    Status find(Code lobby) throws Refusal {
        return await(matchedLobbies.find(lobby));
    }

    /** Makes a lobby for a pair that still waits. The tickets are claimed first, so a lost race makes no lobby. */
    Optional<Code> createLobby(SeekerPair pair, Allowance allowance) throws Refusal {
        Variant variant = Variant.valueOf(pair.first().variant());
        Code code = matchedLobbies.drawCode();
        if (!tickets.pair(pair.first(), pair.second(), code, holdFromNow())) {
            return Optional.empty();
        }
        boolean opened = false;
        try {
            opened = await(matchedLobbies.open(
                    code, variant, pair.first().key(), pair.second().key(), allowance));
            return opened ? Optional.of(code) : Optional.empty();
        } finally {
            if (!opened) {
                tickets.unpair(pair.first().key(), code);
                tickets.unpair(pair.second().key(), code);
            }
        }
    }

    /** The lobby is deleted last, so that a player who seeks again as soon as it closes still has their place. */
    void callOff(Code lobby, Status status) throws Refusal {
        for (Key key : status.keys()) {
            if (status.absent().contains(key)) {
                Key other = status.keys().get(1 - status.keys().indexOf(key));
                tickets.demote(key, lobby, other, nextPlace(), cluster.now());
            } else {
                tickets.reserve(key, lobby, cluster.now());
            }
        }
        await(matchedLobbies.delete(lobby));
        tickets.notifyPeers();
    }

    private static <T> T await(CompletableFuture<T> result) throws Refusal {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw Failures.refusal(e);
        }
    }
}
