package noughts.server.live.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import noughts.server.common.Refusal;
import noughts.server.live.allowance.Allowance;
import noughts.server.room.Event.RoomPhase;
import noughts.server.room.Room;
import noughts.server.room.results.ClassReport;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.MatchPage;
import noughts.server.store.Repository;
import noughts.server.store.format.RoomCodec;
import org.jspecify.annotations.Nullable;

/** Reads a room's matches and finished events from the store. The room need not be live. */
public record RoomHistory(Repository<Room> repository) {
    /** The present event if no number is given. It fails with {@code bad_request} for one that isn't kept. */
    public CompletableFuture<EventSummary> event(Room room, @Nullable Integer number, Allowance allowance) {
        int present = room.event().number();
        if (number == null || number == present) {
            return completedFuture(EventSummary.of(room));
        }
        return kept(room, number - 1, Math.min(number, present - 1), allowance)
                .thenCompose(found -> found.isEmpty()
                        ? failedFuture(Refusal.Reason.BAD_REQUEST.because(
                                "event must be the present one, or one of those that /events lists"))
                        : completedFuture(found.get(0)));
    }

    /** The last events that have finished, oldest first. */
    public CompletableFuture<List<EventSummary>> finishedEvents(Room room, Allowance allowance) {
        int present = room.event().number();
        if (room.event().phase() != RoomPhase.FINISHED) {
            return before(room, present, allowance);
        }
        return kept(room, Math.max(0, present - EventSummary.KEPT), present - 1, allowance)
                .thenApply(earlier -> Stream.concat(earlier.stream(), Stream.of(EventSummary.of(room)))
                        .toList());
    }

    public CompletableFuture<ClassReport> report(Room room, EventSummary event, Allowance allowance) {
        return before(room, event.number(), allowance).thenApply(earlier -> ClassReport.of(event, earlier));
    }

    /** One page of an event's matches, from just after this history entry. */
    public CompletableFuture<MatchPage> matches(Room room, EventSummary event, long after, Allowance allowance) {
        return allowance.awaitRead().thenCompose(allowed -> {
            // Charged before reading, or many requests at once would all pass the check.
            allowance.chargeHistory(
                    Math.min(MatchPage.MOST_FINISHED, room.event().counters().tables()));
            return fill(room, MatchPage.empty(room, event, after));
        });
    }

    /** It reads in parts, so that other reads get their turn. */
    private CompletableFuture<MatchPage> fill(Room room, MatchPage page) {
        return page.isComplete()
                ? completedFuture(page)
                : repository
                        .history(room.code(), RoomCodec.RESULTS, page.after(), page.lastToRead())
                        .thenCompose(history -> fill(room, page.plus(history)));
    }

    private CompletableFuture<List<EventSummary>> before(Room room, int number, Allowance allowance) {
        return kept(room, Math.max(0, number - 1 - EventSummary.KEPT), number - 1, allowance);
    }

    private CompletableFuture<List<EventSummary>> kept(Room room, int after, int last, Allowance allowance) {
        return allowance.awaitRead().thenCompose(allowed -> {
            allowance.chargeHistory(
                    Math.max(0, last - after) * room.roster().players().size());
            return repository.history(room.code(), RoomCodec.EVENTS, after, last);
        });
    }
}
