package noughts.server;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.Map;
import java.util.random.RandomGenerator;
import noughts.server.common.Site;
import noughts.server.live.EntityLifecycle;
import noughts.server.live.Node;
import noughts.server.live.async.Time;
import noughts.server.live.async.WorkerPools;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.LobbyDelays;
import noughts.server.live.lobby.StrangerLobbies;
import noughts.server.live.push.PushSender;
import noughts.server.live.push.PushSettings;
import noughts.server.live.room.Rooms;
import noughts.server.live.seek.Matchmaker;
import noughts.server.store.Store;
import noughts.server.store.database.StoreException;
import noughts.server.web.WebServer;
import noughts.server.web.WebSettings;
import noughts.server.web.http.Assets;
import noughts.server.web.http.NoticeWording;
import noughts.server.web.http.Routes;
import noughts.server.web.limits.Capacity;
import noughts.server.web.proxy.Origins;
import noughts.server.web.socket.SocketTargets;

/** A running node: every part, wired by constructor. */
record Server(Store store, Matchmaker matchmaker, PushSender pushSender, WebServer web) implements AutoCloseable {
    static Server start(Options options, Time time, RandomGenerator random, WorkerPools workers)
            throws StoreException, IOException {
        WebSettings webSettings = options.webSettings();
        Site siteWithoutPush = options.site.site();
        Origins pushOrigins = options.pushOrigins();
        LobbyDelays delays = options.delays();
        long mostLobbies = options.mostLobbies();

        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Gauge.builder("noughts.build.info", () -> 1)
                .description("The version and commit of this node")
                .tags("version", Version.CURRENT.number(), "commit", Version.CURRENT.commit())
                .register(meters);
        Store store = new StoreLocation(options.database, options.notifyDatabase).open(time, meters);
        try {
            var assets = new Assets();
            var push = PushSettings.load(store.pushStore(), pushOrigins::includes, new NoticeWording(assets));
            Site site = pushOrigins.isEmpty()
                    ? siteWithoutPush
                    : siteWithoutPush.withPushKey(push.key().publicKey());
            var capacity = Capacity.forSockets(webSettings.mostSockets());
            var node = new Node(store.cluster(), time, capacity.backlogBytes(), meters);
            var lifecycle = new EntityLifecycle(store, time, mostLobbies, site.retentionMs(), random, meters);
            var lobbies = new Lobbies(store, lifecycle, node, workers, delays, site, assets.build(), meters);
            var rooms = new Rooms(store, lifecycle, lobbies, node, delays, site, assets.build(), meters);
            var matchmaker = new Matchmaker(store, new StrangerLobbies(lifecycle, lobbies), site, time, meters);
            var pushSender = new PushSender(push, store, lobbies, time, meters);
            lobbies.setArrangers(rooms, matchmaker);
            lifecycle.addEvictionPolicy(lobbies);
            lifecycle.addEvictionPolicy(rooms);
            var routes =
                    new Routes(site, lifecycle, lobbies, rooms, pushSender, store.readiness(), assets, time, meters);
            var targets =
                    new SocketTargets(Map.of("lobbies", lobbies.entities(), "rooms", rooms.entities()), matchmaker);
            var web = new WebServer(webSettings, capacity, routes, targets, time, meters);
            web.start();
            return new Server(store, matchmaker, pushSender, web);
        } catch (StoreException | IOException | RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Pushes stop and writes finish before the sockets close, so that players hear of their last moves there. */
    @Override
    public void close() {
        pushSender.close();
        store.finishWrites();
        web.close();
        matchmaker.close();
        // A failure has been logged, and the next start tries again.
        store.housekeeping().eraseDeleted().exceptionally(failure -> null).join();
        store.close();
    }
}
