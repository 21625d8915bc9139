package noughts.server.live;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import noughts.server.lobby.Code;
import noughts.server.lobby.Key;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Refusal;
import noughts.server.store.Cluster;
import noughts.server.store.Glance;
import noughts.server.store.Loaded;
import noughts.server.store.Store;
import org.jspecify.annotations.Nullable;

/** The lobbies that have sockets on this node. Each comes with its first socket and goes with its last. */
public final class LiveLobbies {
    /** A hello that waits keeps its socket in memory, even after that has closed. */
    private static final int ARRIVAL_BYTES = 2048;

    private record Held(LiveLobby lobby, int sockets) {}

    private final Map<Code, Held> live = new ConcurrentHashMap<>();
    private final Node node;

    public LiveLobbies(Store store, Time time, Pace pace, String build, long backlogBytes, MeterRegistry meters) {
        Counter moves = Counter.builder("noughts.moves")
                .description("Moves stored, by people and bots")
                .register(meters);
        // Its one thread ends by itself when idle, so it needs no closing.
        var overflow = new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        node = new Node(store, time, pace, build, moves, new AtomicInteger(), overflow, new Backlog(backlogBytes));
        Gauge.builder("noughts.lobbies.live", live::size)
                .description("Lobbies in memory")
                .register(meters);
        Gauge.builder("noughts.timers", node.timers()::get)
                .description("Timers armed by lobbies")
                .register(meters);
        Gauge.builder("noughts.backlog.bytes", node.backlog()::bytes)
                .description("Memory of the messages that wait in lobbies")
                .register(meters);
        store.cluster().follow(new News());
    }

    public Visitor arrive(Code code, @Nullable Key key, Client client) throws Refusal {
        if (!node.backlog().take(ARRIVAL_BYTES, true)) {
            throw Visitor.tooManyWaiting();
        }
        LiveLobby lobby = live.compute(
                        code,
                        (same, held) -> held == null
                                ? new Held(new LiveLobby(code, node, () -> release(code)), 1)
                                : new Held(held.lobby(), held.sockets() + 1))
                .lobby();
        var visitor = new Visitor(lobby, node.backlog(), client, key);
        lobby.add(() -> {
            node.backlog().giveBack(ARRIVAL_BYTES);
            return lobby.arrive(visitor);
        });
        return visitor;
    }

    /** Whether a lobby has a socket on this node. */
    public boolean isOpen(Code code) {
        return live.containsKey(code);
    }

    /** The time on a lobby's clock, which runs only while some node has a socket on it. */
    public @Nullable Long msLeft(Loaded loaded) {
        Lobby lobby = loaded.stored().lobby();
        boolean watched = isOpen(lobby.code()) || !loaded.elsewhere().isEmpty();
        return watched ? lobby.clock().msLeft(node.now()) : null;
    }

    private void release(Code code) {
        live.computeIfPresent(
                code, (same, held) -> held.sockets() == 1 ? null : new Held(held.lobby(), held.sockets() - 1));
    }

    private final class News implements Cluster.Follower {
        @Override
        public void changed(Code code) {
            ifLive(code, LiveLobby::refresh);
        }

        @Override
        public void saw(Glance glance) {
            ifLive(glance.code(), lobby -> lobby.compare(glance));
        }

        @Override
        public void lostTouch() {
            live.values().forEach(held -> held.lobby().interrupt());
        }

        private void ifLive(Code code, Consumer<LiveLobby> action) {
            Held held = live.get(code);
            if (held != null) {
                action.accept(held.lobby());
            }
        }
    }
}
