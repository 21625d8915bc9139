package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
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
import noughts.server.room.results.Standings;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import org.jspecify.annotations.Nullable;

/** The HTTP routes for rooms. */
record RoomApi(Site site, Rooms rooms, CodeLookup<Room> lookup, Limits limits, Links links, Time time) {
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
                        ToRoomClient.room(new Standings(room.state()), rooms.msLeft(room), rooms.waitSeconds())));
    }

    void matches(Context request) throws Refusal {
        String after = Objects.requireNonNullElse(QueryParameter.value(request, "after"), "0")
                .strip();
        BAD_REQUEST.unless(after.matches("\\d{1,18}"), "after must be the number that an earlier answer gave as next");
        Allowance allowance = limits.of(request).allowance();
        AsyncResponse.answer(
                request,
                () -> lookup.find(request)
                        .thenCompose(room -> rooms.matches(room.state(), Long.parseLong(after), allowance)),
                page -> json(request, ToRoomClient.matches(page)));
    }

    void standings(Context request) {
        AsyncResponse.answer(
                request,
                () -> lookup.find(request).thenApply(Snapshot::state),
                room -> request.contentType("text/csv; charset=utf-8")
                        .header("Content-Disposition", "attachment; filename=\"" + StandingsCsv.fileName(room) + "\"")
                        .result(StandingsCsv.of(room)));
    }

    void delete(Context request) {
        Key key = BearerKey.keyOf(request);
        AsyncResponse.answer(
                request,
                () -> lookup.find(request).thenCompose(room -> deleteFor(key, room.state())),
                deleted -> request.status(HttpStatus.NO_CONTENT));
    }

    private CompletableFuture<Void> deleteFor(@Nullable Key key, Room room) {
        return room.organiser().equals(key)
                ? rooms.delete(room.code())
                : failedFuture(
                        NOT_ALLOWED.because("deleting a room needs the organiser's key, as Authorization: Bearer KEY"));
    }

    private static void json(Context request, byte[] json) {
        Gzip.send(request.contentType("application/json"), json);
    }
}
