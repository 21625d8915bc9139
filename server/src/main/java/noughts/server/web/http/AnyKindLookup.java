package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.async.Failures;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.ToClient;
import noughts.server.protocol.ToClient.CodeKind;
import noughts.server.room.Room;

/** Finds what a code names, whichever kind that is. */
record AnyKindLookup(CodeLookup<Lobby> lobbies, CodeLookup<Room> rooms, Invitations invitations) {
    /**
     * What a code names.
     *
     * @param preview what a chat app shows for its link
     */
    record Named(Code code, CodeKind kind, Invitations.Preview preview) {}

    CompletableFuture<Named> find(Context request) {
        return lobbies.find(request)
                .thenApply(lobby -> new Named(lobby.code(), CodeKind.LOBBY, invitations.to(lobby.state())))
                .exceptionallyCompose(failure -> {
                    Refusal refusal = Failures.refusal(failure);
                    return refusal.isAnotherKind()
                            ? rooms.find(request)
                                    .thenApply(
                                            room -> new Named(room.code(), CodeKind.ROOM, invitations.to(room.state())))
                            : failedFuture(refusal);
                });
    }

    void kind(Context request) {
        AsyncResponse.answer(
                request,
                () -> find(request),
                named -> request.contentType("application/json").result(ToClient.kindOf(named.code(), named.kind())));
    }
}
