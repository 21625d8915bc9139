package noughts.server;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.Map;
import java.util.random.RandomGenerator;
import noughts.server.live.Directory;
import noughts.server.live.Node;
import noughts.server.live.Registry;
import noughts.server.live.SlowWork;
import noughts.server.live.Time;
import noughts.server.live.lobby.Lobbies;
import noughts.server.live.lobby.Pace;
import noughts.server.live.room.Rooms;
import noughts.server.store.Store;
import noughts.server.store.StoreException;
import noughts.server.web.Hosting;
import noughts.server.web.WebServer;
import noughts.server.web.http.Assets;
import noughts.server.web.http.Routes;
import noughts.server.web.limits.Capacity;

/** A running node: every part, wired by constructor. */
record Server(Store store, WebServer web) implements AutoCloseable {
    static Server start(Options options, Time time, RandomGenerator random, SlowWork slowWork)
            throws StoreException, IOException {
        Hosting hosting = options.hosting();
        Pace pace = options.pace();
        long mostLobbies = options.mostLobbies();

        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Store store = new StoreLocation(options.database, options.notifyDatabase).open(time, meters);
        try {
            var assets = new Assets();
            var capacity = Capacity.forSockets(hosting.mostSockets());
            var node = new Node(store.cluster(), time, capacity.backlogBytes(), meters);
            var lobbies = new Lobbies(store, node, slowWork, pace, assets.build(), meters);
            var registry = new Registry(store, time, mostLobbies, random, meters);
            var rooms = new Rooms(store, registry, lobbies, node, pace, assets.build(), meters);
            lobbies.ownTablesBy(rooms);
            registry.mayEvict(lobbies);
            registry.mayEvict(rooms);
            var routes = new Routes(registry, lobbies, rooms, store.readiness(), assets, time, meters);
            Map<String, Directory<?, ?>> directories =
                    Map.of("lobbies", lobbies.directory(), "rooms", rooms.directory());
            var web = new WebServer(hosting, capacity, routes, directories, time, meters);
            web.start();
            return new Server(store, web);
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
        store.close();
    }
}
