package noughts.server.web.http;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.common.Refusal.Reason.NOT_ALLOWED;
import static noughts.server.common.Refusal.Reason.NOT_SEATED;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Key;
import noughts.server.common.Site;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.async.Time;
import noughts.server.live.lobby.Lobbies;
import noughts.server.lobby.Lobby;
import noughts.server.protocol.FromLobbyClient;
import noughts.server.protocol.ToLobbyClient;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import org.jspecify.annotations.Nullable;

/** The HTTP routes for lobbies. */
record LobbyApi(
        Site site,
        EntityLifecycle lifecycle,
        Lobbies lobbies,
        CodeLookup<Lobby> lookup,
        Limits limits,
        Links links,
        Time time) {

    void create(Context request) {
        CreateRequest.serve(
                request,
                limits,
                links,
                time,
                (body, allowance) -> lobbies.open(FromLobbyClient.setup(body, site.typedText()), allowance),
                (lobby, root) -> json(request, ToLobbyClient.created(lobby, root.lobby(lobby.code()))));
    }

    void state(Context request) {
        AsyncResponse.answer(
                request,
                () -> lookup.find(request),
                lobby -> json(request, ToLobbyClient.state(lobby.state(), lobbies.msLeft(lobby))));
    }

    void delete(Context request) {
        Key key = BearerKey.keyOf(request);
        AsyncResponse.answer(
                request,
                () -> lookup.find(request).thenCompose(lobby -> deleteFor(key, lobby.state())),
                deleted -> request.status(HttpStatus.NO_CONTENT));
    }

    /** A key never loses its seat, so nothing that happens to the lobby meanwhile can take that right away. */
    private CompletableFuture<Void> deleteFor(@Nullable Key key, Lobby lobby) {
        if (lobby.room() != null) {
            return failedFuture(NOT_ALLOWED.because("a table is deleted only with its room"));
        }
        if (lobby.seats().heldBy(key).isEmpty()) {
            return failedFuture(
                    NOT_SEATED.because("deleting a lobby needs a seat's key, as Authorization: Bearer KEY"));
        }
        return lobby.isBetweenStrangers() && lobby.hasMatchAtStake()
                ? failedFuture(NOT_ALLOWED.because("a stranger must finish or leave the match first"))
                : lifecycle.delete(lobbies.entities(), List.of(lobby.code()));
    }

    void rounds(Context request) {
        AsyncResponse.answer(
                request, () -> lookup.find(request).thenCompose(lobby -> lobbies.rounds(lobby.code())), rounds -> {
                    limits.of(request).allowance().chargeHistory(rounds.size());
                    json(request, ToLobbyClient.rounds(rounds));
                });
    }

    private static void json(Context request, byte[] json) {
        request.contentType("application/json").result(json);
    }
}
