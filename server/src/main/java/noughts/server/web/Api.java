package noughts.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static noughts.server.lobby.Refusal.Reason.BAD_REQUEST;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import noughts.engine.Coach;
import noughts.engine.Mark;
import noughts.engine.Round;
import noughts.engine.Variant;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Registry;
import noughts.server.live.Time;
import noughts.server.lobby.Code;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Refusal;
import noughts.server.lobby.Setup;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.ToClient;
import noughts.server.store.Store;
import org.jspecify.annotations.Nullable;

/** The HTTP routes under {@code /api/v1}. */
record Api(Registry registry, LiveLobbies live, Store store, Finder finder, Limits limits, Links links, Time time) {
    private static final int LONGEST_LINK = 300;

    void create(Context request) throws IOException {
        ServletInputStream in = request.req().getInputStream();
        Limits.Allowance allowance = limits.of(request);
        PublicUrl site = links.root(request);
        Later.answer(
                request,
                () -> Body.read(in, time).thenCompose(body -> open(allowance, body)),
                lobby -> json(request.status(HttpStatus.CREATED), ToClient.created(lobby, site.lobby(lobby.code()))));
    }

    private CompletableFuture<Lobby> open(Limits.Allowance allowance, byte[] body) {
        try {
            allowance.takeLobby();
            Setup setup = FromClient.setup(Body.text(body));
            if (setup.rules().format().tiebreak() || setup.start().variant().vanishes()) {
                // Solves the variant here, rather than later on a thread that many lobbies share.
                Coach.value(Round.start(Variant.VANISHING, Mark.X));
            }
            return registry.open(setup);
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }

    void state(Context request) {
        Later.answer(
                request,
                () -> finder.find(request),
                loaded -> json(request, ToClient.state(loaded.stored().lobby(), live.msLeft(loaded))));
    }

    void rounds(Context request) {
        Later.answer(
                request,
                () -> finder.find(request)
                        .thenCompose(
                                loaded -> store.rounds(loaded.stored().lobby().code())),
                rounds -> json(request, ToClient.rounds(rounds)));
    }

    void analysis(Context request) throws Refusal {
        Round round = FromClient.position(query(request, "variant"), query(request, "opener"), query(request, "moves"));
        json(request, ToClient.analysis(round));
    }

    /** It only draws a link, so it looks nothing up. The page knows best which address its own link has. */
    void qrCode(Context request) throws Refusal {
        Code code = Code.parse(request.pathParam("code")).orElseThrow(Refusal::lobbyNotFound);
        String base = query(request, "base");
        BAD_REQUEST.unless(base == null || base.length() <= LONGEST_LINK, "base is too long for a QR code");
        try {
            String link = (base == null ? links.root(request) : PublicUrl.parse(base)).lobby(code);

            Gzip.send(request.contentType("image/svg+xml"), QrCode.svg(link).getBytes(UTF_8));
        } catch (IllegalArgumentException e) {
            throw BAD_REQUEST.because("base " + e.getMessage());
        }
    }

    /** Javalin drops a value that it can't decode, which would then pass for a missing one. */
    private static @Nullable String query(Context request, String name) throws Refusal {
        List<String> values = request.queryParamMap().get(name);
        BAD_REQUEST.unless(values == null || values.size() == 1, name + " must be given once, and percent-encoded");
        return values == null ? null : values.get(0);
    }

    private static void json(Context request, byte[] json) {
        request.contentType("application/json").result(json);
    }
}
