package noughts.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.lobby.Refusal.Reason.BAD_REQUEST;
import static noughts.server.web.Finder.await;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import noughts.engine.Round;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Registry;
import noughts.server.lobby.Code;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.protocol.ToClient;
import noughts.server.store.Loaded;
import noughts.server.store.Store;
import org.jspecify.annotations.Nullable;

/** The HTTP routes under {@code /api/v1}. */
record Api(Registry registry, LiveLobbies live, Store store, Finder finder, Limits limits, Links links) {
    private static final int LONGEST_LINK = 300;

    void create(Context request) throws Refusal {
        byte[] body = body(request);
        limits.of(request).takeLobby();
        Lobby lobby = await(registry.open(FromClient.setup(text(body))));
        String url = links.root(request).lobby(lobby.code());
        json(request.status(HttpStatus.CREATED), ToClient.created(lobby, url));
    }

    void state(Context request) throws Refusal {
        Loaded loaded = finder.find(request, request.pathParam("code"));
        json(request, ToClient.state(loaded.stored().lobby(), live.msLeft(loaded)));
    }

    void rounds(Context request) throws Refusal {
        Lobby lobby = finder.find(request, request.pathParam("code")).stored().lobby();
        json(request, ToClient.rounds(await(store.rounds(lobby.code()))));
    }

    void analysis(Context request) throws Refusal {
        Round round = FromClient.position(query(request, "variant"), query(request, "opener"), query(request, "moves"));
        json(request, ToClient.analysis(round));
    }

    /** It only draws a link, so it looks nothing up. The page knows best which address its own link has. */
    void qrCode(Context request) throws Refusal {
        Code code = Code.parse(request.pathParam("code")).orElseThrow(Refusal::lobbyNotFound);
        String base = query(request, "base");
        try {
            String link = (base == null ? links.root(request) : PublicUrl.parse(base)).lobby(code);
            BAD_REQUEST.unless(link.length() <= LONGEST_LINK, "base is too long for a QR code");
            request.contentType("image/svg+xml").result(QrCode.svg(link));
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

    private static byte[] body(Context request) throws Refusal {
        try {
            // Reading one byte too many also catches a body that declares no length.
            byte[] body = request.bodyInputStream().readNBytes(FromClient.MOST_BYTES + 1);
            Refusal.Reason.TOO_LARGE.unless(
                    body.length <= FromClient.MOST_BYTES,
                    "the body must be at most " + FromClient.MOST_BYTES + " bytes");
            return body;
        } catch (IOException e) {
            throw BAD_REQUEST.because("the body was cut short");
        }
    }

    private static String text(byte[] body) throws Refusal {
        try {
            // Windows tools put a byte order mark first.
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw BAD_REQUEST.because("the body must be UTF-8");
        }
    }

    private static void json(Context request, String json) {
        request.contentType("application/json").result(json.getBytes(UTF_8));
    }
}
