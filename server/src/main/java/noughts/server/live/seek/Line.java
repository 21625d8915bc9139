package noughts.server.live.seek;
import noughts.engine.Variant;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.live.Failures;
import noughts.server.live.Payer;
import noughts.server.live.seek.Meetings.Meeting;
import noughts.server.store.Cluster;
import noughts.server.store.Tickets;

/** The stored queue together with the lobbies that it leads to. Calls that can be refused block. */
final class Line {
    /** How long a node's word that a seeker is there holds. */
    static final long HOLD_MS = 4000;

    private static final long PLACES_A_MS = 1000;

    private final Tickets tickets;
    private final Meetings meetings;
    private final Cluster cluster;
    private final AtomicLong lastPlace = new AtomicLong();

    Line(Tickets tickets, Meetings meetings, Cluster cluster) {
        this.tickets = tickets;
        this.meetings = meetings;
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
        return await(meetings.find(lobby));
    }

    /** Gives two a lobby, if they still wait. The tickets are claimed first, so that losing a race makes no lobby. */
    Optional<Code> introduce(Pair pair, Payer payer) throws Refusal {
        Variant variant = Variant.valueOf(pair.first().variant());
        Code code = meetings.drawCode();
        if (!tickets.pair(pair.first(), pair.second(), code, holdFromNow())) {
            return Optional.empty();
        }
        boolean opened = false;
        try {
            opened = await(
                    meetings.open(code, variant, pair.first().key(), pair.second().key(), payer));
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
        await(meetings.delete(lobby));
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
