package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.javalin.http.Context;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.live.Failures;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.CodeKind;
import noughts.server.protocol.ToClient;
import noughts.server.room.Room;

/** Finds what a code names, whichever kind that is. */
record Codes(CodeLookup<Lobby> lobbies, CodeLookup<Room> rooms) {
    /**
     * What a code names.
     *
     * @param invitation what the preview of its link says
     */
    record Named(Code code, CodeKind kind, String invitation) {}

    CompletableFuture<Named> find(Context request) {
        return lobbies.find(request)
                .thenApply(lobby -> new Named(lobby.code(), CodeKind.LOBBY, Invitations.to(lobby.state())))
                .exceptionallyCompose(failure -> {
                    Refusal refusal = Failures.refusal(failure);
                    return refusal.isAnotherKind()
                            ? rooms.find(request)
                                    .thenApply(
                                            room -> new Named(room.code(), CodeKind.ROOM, Invitations.to(room.state())))
                            : failedFuture(refusal);
                });
    }

    void kind(Context request) {
        Later.answer(
                request,
                () -> find(request),
                named -> request.contentType("application/json").result(ToClient.kindOf(named.code(), named.kind())));
    }
}
