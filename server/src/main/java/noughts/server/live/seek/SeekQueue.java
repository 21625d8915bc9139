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
import noughts.server.live.seek.MatchedLobbies.Meeting;
import noughts.server.store.Tickets;
import noughts.server.store.database.Cluster;

/** The stored queue together with the lobbies that it leads to. Calls that can be refused block. */
final class SeekQueue {
    /** How long a node's word that a seeker is there holds. */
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
    long back() {
        return lastPlace.updateAndGet(last -> Math.max(last + 1, cluster.now() * PLACES_A_MS));
    }

    Meeting find(Code lobby) throws Refusal {
        return await(matchedLobbies.find(lobby));
    }

    /** Gives two a lobby, if they still wait. The tickets are claimed first, so that losing a race makes no lobby. */
    Optional<Code> introduce(SeekerPair pair, Allowance allowance) throws Refusal {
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

    /** The lobby goes last, so that whoever hears of that and seeks again finds their place kept. */
    void callOff(Code lobby, Meeting meeting) throws Refusal {
        for (Key key : meeting.keys()) {
            if (meeting.absent().contains(key)) {
                Key other = meeting.keys().get(1 - meeting.keys().indexOf(key));
                tickets.demote(key, lobby, other, back(), cluster.now());
            } else {
                tickets.reserve(key, lobby, cluster.now());
            }
        }
        await(matchedLobbies.delete(lobby));
        tickets.announce();
    }

    private static <T> T await(CompletableFuture<T> result) throws Refusal {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw Failures.refusal(e);
        }
    }
}
