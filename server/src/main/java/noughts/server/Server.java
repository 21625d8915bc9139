package noughts.server;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.Map;
import java.util.random.RandomGenerator;
import noughts.server.common.Site;
import noughts.server.live.Node;
import noughts.server.live.Registry;
import noughts.server.live.SlowWork;
import noughts.server.live.Time;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.Pace;
import noughts.server.live.lobby.StrangerLobbies;
import noughts.server.live.room.Rooms;
import noughts.server.live.seek.Matchmaker;
import noughts.server.store.Store;
import noughts.server.store.StoreException;
import noughts.server.web.WebServer;
import noughts.server.web.WebSettings;
import noughts.server.web.http.Assets;
import noughts.server.web.http.Routes;
import noughts.server.web.limits.Capacity;
import noughts.server.web.socket.SocketTargets;

/** A running node: every part, wired by constructor. */
record Server(Store store, Matchmaker matchmaker, WebServer web) implements AutoCloseable {
    static Server start(Options options, Time time, RandomGenerator random, SlowWork slowWork)
            throws StoreException, IOException {
        WebSettings webSettings = options.webSettings();
        Site site = options.site.site();
        Pace pace = options.pace();
        long mostLobbies = options.mostLobbies();

        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Store store = new StoreLocation(options.database, options.notifyDatabase).open(time, meters);
        try {
            var assets = new Assets();
            var capacity = Capacity.forSockets(webSettings.mostSockets());
            var node = new Node(store.cluster(), time, capacity.backlogBytes(), meters);
            var registry = new Registry(store, time, mostLobbies, site.keptMs(), random, meters);
            var lobbies = new Lobbies(store, registry, node, slowWork, pace, site, assets.build(), meters);
            var rooms = new Rooms(store, registry, lobbies, node, pace, site, assets.build(), meters);
            var matchmaker = new Matchmaker(store, new StrangerLobbies(registry, lobbies), site, time, meters);
            lobbies.answerTo(rooms, matchmaker);
            registry.mayEvict(lobbies);
            registry.mayEvict(rooms);
            var routes = new Routes(site, registry, lobbies, rooms, store.readiness(), assets, time, meters);
            var targets =
                    new SocketTargets(Map.of("lobbies", lobbies.directory(), "rooms", rooms.directory()), matchmaker);
            var web = new WebServer(webSettings, capacity, routes, targets, time, meters);
            web.start();
            return new Server(store, matchmaker, web);
        } catch (IOException | RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Writes finish first, so that players hear of their last moves before their sockets close. */
    @Override
    public void close() {
        store.finishWrites();
        web.close();
        matchmaker.close();
        // A failure has been logged, and the next start tries again.
        store.upkeep().eraseDeleted().exceptionally(failure -> null).join();
        store.close();
    }
}
