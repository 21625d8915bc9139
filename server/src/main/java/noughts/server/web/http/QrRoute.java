package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.function.BiFunction;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.web.limits.Limits;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.PublicUrl;

/** Answers with the QR code of a lobby's or a room's link. It only draws a link, so it looks nothing up. */
record QrRoute(Links links, Limits limits, BiFunction<PublicUrl, Code, String> linkTo) implements Handler {
    private static final int LONGEST_BASE = 300;

    @Override
    public void handle(Context request) throws Refusal {
        Code code = Code.parse(request.pathParam("code")).orElseThrow(Refusal::lobbyNotFound);
        // The page knows best which address its own link has.
        String base = Query.value(request, "base");
        BAD_REQUEST.unless(base == null || base.length() <= LONGEST_BASE, "base is too long for a QR code");
        limits.of(request).payer().chargeComputation();
        try {
            String link = linkTo.apply(base == null ? links.root(request) : PublicUrl.parse(base), code);
            Gzip.send(request.contentType("image/svg+xml"), QrCode.svg(link).getBytes(UTF_8));
        } catch (IllegalArgumentException e) {
            throw BAD_REQUEST.because("base " + e.getMessage());
        }
    }
}
