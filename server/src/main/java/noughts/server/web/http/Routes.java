package noughts.server.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.NotFoundResponse;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import noughts.server.common.Site;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.allowance.Allowance;
import noughts.server.live.async.Time;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.push.PushSender;
import noughts.server.live.room.Rooms;
import noughts.server.protocol.ToClient;
import noughts.server.protocol.ToClient.CodeKind;
import noughts.server.store.database.Readiness;
import noughts.server.web.limits.Limits;
import noughts.server.web.limits.RefusalCounts;
import noughts.server.web.proxy.AllowedClients;
import noughts.server.web.proxy.Links;
import noughts.server.web.proxy.Origins;
import noughts.server.web.proxy.PublicUrl;

/** Every HTTP route. */
public record Routes(
        Site site,
        EntityLifecycle lifecycle,
        Lobbies lobbies,
        Rooms rooms,
        PushSender pushSender,
        Readiness readiness,
        Assets assets,
        Time time,
        PrometheusMeterRegistry meters) {

    public void addTo(
            RoutesConfig routes,
            Links links,
            Limits limits,
            RefusalCounts refusals,
            Origins frameAncestors,
            AllowedClients metricsReaders) {
        var lookup = new CodeLookup<>(lobbies.repository(), limits);
        var api = new LobbyApi(site, lifecycle, lobbies, lookup, limits, links, time);
        var roomApi = new RoomApi(site, rooms, new CodeLookup<>(rooms.repository(), limits), limits, links, time);
        var pushApi = new PushApi(pushSender, lookup, limits, links, time);
        var invitations = new Invitations(assets);
        var codes = new AnyKindLookup(lookup, roomApi.lookup(), invitations);
        var analysis =
                new AnalysisRoute(lobbies.solverWarmUp(), new AnalysisQueue(lobbies.workers(), time, meters), limits);
        var documents = new ApiDocuments(links);
        var pages = new Pages(site, assets, codes, invitations, links, refusals);
        var errors = new ErrorResponses(refusals, pages);

        routes.before(new SecurityHeaders(links, assets, frameAncestors)::add);
        routes.before("/api/*", request -> {
            Allowance allowance = limits.of(request).allowance();
            allowance.requireAllowance();
            allowance.chargeRequest();
        });
        errors.handleFor(routes);

        routes.post("/api/v1/lobbies", api::create);
        get(routes, "/api/v1/lobbies/{code}", api::state);
        routes.delete("/api/v1/lobbies/{code}", api::delete);
        routes.put("/api/v1/lobbies/{code}/push", pushApi::subscribe);
        routes.delete("/api/v1/lobbies/{code}/push", pushApi::unsubscribe);
        get(routes, "/api/v1/lobbies/{code}/rounds", api::rounds);
        get(routes, "/api/v1/lobbies/{code}/qr.svg", new QrRoute(links, limits, PublicUrl::lobby));
        get(routes, "/api/v1/lobbies/{code}/ws", errors::notAnUpgrade);

        routes.post("/api/v1/rooms", roomApi::create);
        get(routes, "/api/v1/rooms/{code}", roomApi::state);
        routes.delete("/api/v1/rooms/{code}", roomApi::delete);
        get(routes, "/api/v1/rooms/{code}/matches", roomApi::matches);
        get(routes, "/api/v1/rooms/{code}/standings.csv", roomApi::standings);
        get(routes, "/api/v1/rooms/{code}/events", roomApi::events);
        get(routes, "/api/v1/rooms/{code}/report", roomApi::report);
        get(routes, "/api/v1/rooms/{code}/qr.svg", new QrRoute(links, limits, PublicUrl::room));
        get(routes, "/api/v1/rooms/{code}/ws", errors::notAnUpgrade);

        get(routes, "/api/v1/seek/ws", errors::notAnUpgrade);
        get(routes, "/api/v1/site", this::describeSite);
        get(routes, "/api/v1/codes/{code}", codes::kind);
        get(routes, "/api/v1/analysis", analysis);
        get(routes, "/api/v1/puzzles/{date}", new PuzzleRoute(lobbies.workers(), limits));
        get(routes, "/api/v1/openapi.json", documents::openApi);
        get(routes, "/api/v1/asyncapi.json", documents::asyncApi);

        List.of("/", "/learn", "/review", "/privacy", "/stranger", "/d/{code}")
                .forEach(path -> get(routes, path, pages::plain));
        get(routes, "/daily", pages::daily);
        get(routes, "/l/<code>", request -> pages.link(request, CodeKind.LOBBY));
        get(routes, "/r/<code>", request -> pages.link(request, CodeKind.ROOM));
        get(routes, "/manifest.webmanifest", pages::manifest);
        get(routes, "/service-worker.js", new ServiceWorker(site, assets));
        get(routes, "/assets/{build}/<file>", assets::serve);

        get(routes, "/healthz", request -> request.result("ok\n"));
        get(
                routes,
                "/readyz",
                request -> AsyncResponse.answer(request, readiness::check, ready -> request.result("ok\n")));
        // For every method, since a 405 would show that the route exists.
        routes.before("/metrics", request -> {
            if (!metricsReaders.includesSenderOf(request)) {
                throw new NotFoundResponse();
            }
        });
        get(routes, "/metrics", this::metrics);
    }

    private void describeSite(Context request) {
        request.contentType("application/json").result(ToClient.site(site));
    }

    private void metrics(Context request) {
        request.contentType("text/plain; version=0.0.4; charset=utf-8").result(meters.scrape());
    }

    /** By default Javalin answers every HEAD with 200, which would fool a health check. */
    private static void get(RoutesConfig routes, String path, Handler handler) {
        routes.get(path, handler);
        routes.head(path, handler);
    }
}
