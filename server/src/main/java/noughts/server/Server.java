package noughts.server;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.random.RandomGenerator;
import noughts.server.live.LiveLobbies;
import noughts.server.live.Pace;
import noughts.server.live.Registry;
import noughts.server.live.Time;
import noughts.server.store.Store;
import noughts.server.store.StoreException;
import noughts.server.web.Assets;
import noughts.server.web.Capacity;
import noughts.server.web.Hosting;
import noughts.server.web.WebServer;

/** A running node: every part, wired by constructor. */
record Server(Store store, WebServer web) implements AutoCloseable {
    static Server start(Options options, Time time, RandomGenerator random) throws StoreException, IOException {
        Hosting hosting = options.hosting();
        Pace pace = options.pace();
        long mostLobbies = options.mostLobbies();

        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Store store = Store.open(options.database, options.notifyDatabase, time, meters);
        try {
            var assets = new Assets();
            var capacity = Capacity.forSockets(hosting.mostSockets());
            var live = new LiveLobbies(store, time, pace, assets.build(), capacity.backlogBytes(), meters);
            var registry = new Registry(store, live, time, mostLobbies, random, meters);
            var web = new WebServer(hosting, capacity, store, registry, live, assets, time, meters);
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
