package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import noughts.server.common.Code;
import noughts.server.common.Language;
import noughts.server.common.Refusal;
import noughts.server.common.Site;
import noughts.server.live.async.Failures;
import noughts.server.protocol.ToClient;
import noughts.server.protocol.ToClient.CodeKind;
import noughts.server.web.limits.RefusalCounts;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.PublicUrl;

/** Serves the one HTML page, with what a chat app needs for a preview filled in. */
record Pages(
        Site site, Assets assets, AnyKindLookup codes, Invitations invitations, Links links, RefusalCounts refusals) {
    void plain(Context request) {
        page(request, invitations.toSite(site.name() + ": Tic-Tac-Toe with a friend"));
    }

    /** A shared link names its sender's language, for the preview alone. */
    void daily(Context request) {
        String tag = Objects.requireNonNullElse(request.queryParam("lang"), "");
        page(request, invitations.toPuzzles(Language.of(tag)));
    }

    /**
     * The page is sent even with a refusal, since it shows the error itself and a known key can still connect by
     * socket.
     */
    void link(Context request, CodeKind asked) {
        Optional<Code> code = Code.parse(request.pathParam("code"));
        if (code.isPresent() && !request.path().equals("/" + pathOf(asked, code.get()))) {
            redirect(request, asked, code.get());
            return;
        }
        AsyncResponse.answer(
                request,
                () -> codes.find(request)
                        .<Runnable>handle((named, failure) -> failure == null
                                ? () -> found(request, asked, named)
                                : () -> refused(request, Failures.refusal(failure))),
                Runnable::run);
    }

    private void found(Context request, CodeKind asked, AnyKindLookup.Named named) {
        if (named.kind() == asked) {
            page(request, named.preview());
        } else {
            redirect(request, named.kind(), named.code());
        }
    }

    /** Relative, to stay under a proxy's prefix. Browsers carry the fragment over, and a room's query picks its view. */
    private void redirect(Context request, CodeKind kind, Code code) {
        String query = kind == CodeKind.ROOM && request.queryString() != null ? "?" + request.queryString() : "";
        request.status(HttpStatus.FOUND).header("Location", root(request) + pathOf(kind, code) + query);
    }

    private static String pathOf(CodeKind kind, Code code) {
        return (kind == CodeKind.ROOM ? "r/" : "l/") + code;
    }

    private void refused(Context request, Refusal refusal) {
        refusals.count(refusal);
        plain(request.status(RefusalStatus.of(refusal)));
    }

    void manifest(Context request) {
        request.contentType("application/manifest+json");
        Map<String, String> values = Map.of("assets", assets.folder(), "siteName", site.name(), "site", siteJson());
        EtagResponse.send(request, new Template(assets.text("manifest.webmanifest")).asJson(values));
    }

    private void page(Context request, Invitations.Preview preview) {
        String base = links.root(request).value();
        Map<String, String> values = Map.ofEntries(
                entry("root", root(request)),
                entry("addSlash", request.path().equals("/") ? "yes" : ""),
                entry("assets", assets.folder()),
                entry("build", assets.build()),
                entry("siteName", site.name()),
                entry("site", siteJson()),
                entry("title", preview.title()),
                entry("description", preview.description()),
                entry("callToAction", preview.callToAction()),
                entry("url", base + request.path().substring(1)),
                entry("image", base + assets.folder() + "/icons/invite.png"),
                entry("publicUrl", links.configured().map(PublicUrl::value).orElse("")),
                entry("lanUrl", links.lan(request).map(PublicUrl::value).orElse("")));
        preloadCatalogue(request);
        request.contentType("text/html; charset=utf-8");
        EtagResponse.send(request, new Template(assets.text("index.html")).asHtml(values));
    }

    /**
     * The page chooses its language itself. A right guess lets the browser fetch the catalogue together with the
     * script.
     */
    private void preloadCatalogue(Context request) {
        String catalogue = "locales/" + request.req().getLocale().getLanguage() + ".json";
        if (assets.isServed(catalogue)) {
            String address = root(request) + assets.folder() + "/" + catalogue;
            request.header("Link", "<" + address + ">; rel=preload; as=fetch; crossorigin");
        }
    }

    private String siteJson() {
        return new String(ToClient.site(site), UTF_8);
    }

    /** Relative where it can be. A proxy passes on both /prefix and /prefix/ as /, and they differ in what is relative. */
    private String root(Context request) {
        int depth = (int) request.path().chars().filter(each -> each == '/').count() - 1;
        Optional<String> prefix = request.path().equals("/") ? links.prefix(request) : Optional.empty();
        return prefix.orElse(depth == 0 ? "./" : "../".repeat(depth));
    }
}
