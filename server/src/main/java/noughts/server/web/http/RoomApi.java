package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Key;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Time;
import noughts.server.live.room.Rooms;
import noughts.server.protocol.FromRoomClient;
import noughts.server.protocol.StandingsCsv;
import noughts.server.protocol.ToRoomClient;
import noughts.server.room.Room;
import noughts.server.room.results.EventSummary;
import noughts.server.room.results.Standings;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import org.jspecify.annotations.Nullable;

/** The HTTP routes for rooms. */
record RoomApi(Site site, Rooms rooms, CodeLookup<Room> lookup, Limits limits, Links links, Time time) {
    private record FoundEvent(Room room, EventSummary event) {}

    private record FinishedEvents(Room room, List<EventSummary> events) {}

    void create(Context request) {
        CreateRequest.serve(
                request,
                limits,
                links,
                time,
                (body, allowance) -> rooms.open(FromRoomClient.setup(body, site.typedText()), allowance),
                (room, root) -> json(request, ToRoomClient.created(room, root.room(room.code()), rooms.waitSeconds())));
    }

    void state(Context request) {
        AsyncResponse.answer(
                request,
                () -> lookup.find(request),
                room -> json(
                        request,
                        ToRoomClient.room(
                                new Standings(room.state()),
                                rooms.presence(room),
                                rooms.msLeft(room),
                                rooms.waitSeconds())));
    }

    void matches(Context request) throws Refusal {
        String after = Objects.requireNonNullElse(QueryParameter.value(request, "after"), "0")
                .strip();
        BAD_REQUEST.unless(after.matches("\\d{1,18}"), "after must be the number that an earlier answer gave as next");
        Integer number = eventNumber(request);
        AsyncResponse.answer(
                request,
                () -> findRoom(request)
                        .thenCompose(room -> findEvent(request, room, number))
                        .thenCompose(found -> rooms.history()
                                .matches(found.room(), found.event(), Long.parseLong(after), allowance(request))),
                page -> json(request, ToRoomClient.matches(page)));
    }

    void standings(Context request) throws Refusal {
        Integer number = eventNumber(request);
        AsyncResponse.answer(
                request,
                () -> findRoom(request).thenCompose(room -> findEvent(request, room, number)),
                found -> request.contentType("text/csv; charset=utf-8")
                        .header(
                                "Content-Disposition",
                                "attachment; filename=\"" + StandingsCsv.fileName(found.room(), found.event()) + "\"")
                        .result(StandingsCsv.of(found.room(), found.event())));
    }

    void events(Context request) {
        AsyncResponse.answer(
                request,
                () -> findRoom(request)
                        .thenCompose(room -> rooms.history()
                                .finishedEvents(room, allowance(request))
                                .thenApply(events -> new FinishedEvents(room, events))),
                found -> json(request, ToRoomClient.events(found.room(), found.events())));
    }

    void report(Context request) throws Refusal {
        Integer number = eventNumber(request);
        AsyncResponse.answer(
                request,
                () -> findOwnRoom(request, "the report")
                        .thenCompose(room -> findEvent(request, room, number))
                        .thenCompose(found -> rooms.history().report(found.room(), found.event(), allowance(request))),
                report -> json(request, ToRoomClient.report(report)));
    }

    void delete(Context request) {
        AsyncResponse.answer(
                request,
                () -> findOwnRoom(request, "deleting a room").thenCompose(room -> rooms.delete(room.code())),
                deleted -> request.status(HttpStatus.NO_CONTENT));
    }

    private CompletableFuture<Room> findRoom(Context request) {
        return lookup.find(request).thenApply(Snapshot::state);
    }

    /** Fails unless the request has the organiser's key. */
    private CompletableFuture<Room> findOwnRoom(Context request, String purpose) {
        Key key = BearerKey.keyOf(request);
        return findRoom(request)
                .thenCompose(room -> room.organiser().equals(key)
                        ? completedFuture(room)
                        : failedFuture(NOT_ALLOWED.because(
                                purpose + " needs the organiser's key, as Authorization: Bearer KEY")));
    }

    private CompletableFuture<FoundEvent> findEvent(Context request, Room room, @Nullable Integer number) {
        return rooms.history().event(room, number, allowance(request)).thenApply(event -> new FoundEvent(room, event));
    }

    private Allowance allowance(Context request) {
        return limits.of(request).allowance();
    }

    private static @Nullable Integer eventNumber(Context request) throws Refusal {
        String number = QueryParameter.value(request, "event");
        BAD_REQUEST.unless(
                number == null || number.strip().matches("[1-9]\\d{0,8}"), "event must be a whole number from 1");
        return number == null ? null : Integer.valueOf(number.strip());
    }

    private static void json(Context request, byte[] json) {
        Compression.send(request.contentType("application/json"), json);
    }
}
