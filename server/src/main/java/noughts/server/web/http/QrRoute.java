package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noughts.server.common.Refusal.Reason.BAD_REQUEST;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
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
    private static final int QUIET_ZONE = 4;

    @Override
    public void handle(Context request) throws Refusal {
        Code code = Code.parse(request.pathParam("code")).orElseThrow(Refusal::lobbyNotFound);
        // The page passes its own address, so that the code matches the link that it shows.
        String base = QueryParameter.value(request, "base");
        BAD_REQUEST.unless(base == null || base.length() <= LONGEST_BASE, "base is too long for a QR code");
        limits.of(request).allowance().chargeComputation();
        try {
            String link = linkTo.apply(base == null ? links.root(request) : PublicUrl.parse(base), code);
            Compression.send(request.contentType("image/svg+xml"), svg(link).getBytes(UTF_8));
        } catch (IllegalArgumentException e) {
            throw BAD_REQUEST.because("base " + e.getMessage());
        }
    }

    /** An SVG stays sharp on a projector. */
    private static String svg(String link) {
        ByteMatrix modules = encode(link);
        var path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    path.append("M" + (x + QUIET_ZONE) + " " + (y + QUIET_ZONE) + "h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>""".formatted(modules.getWidth() + 2 * QUIET_ZONE, path);
    }

    private static ByteMatrix encode(String link) {
        try {
            return Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("can't be drawn as a QR code", e);
        }
    }
}
