package noughts.server.live.lobby;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import noughts.engine.Variant;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.state.Series;
import noughts.server.protocol.Spelling;
import org.jspecify.annotations.Nullable;

/** Counts what is played. Only the node that stores a change counts it, so the nodes' counts add up. */
final class LobbyMeters {
    private final Counter moves;
    private final Map<Variant, Counter> started;
    private final Map<Variant, Counter> finished;
    private final Timer botQueue;

    LobbyMeters(MeterRegistry meters) {
        moves = Counter.builder("noughts.moves")
                .description("Moves stored, by people and bots")
                .register(meters);
        started = byVariant("noughts.matches.started", "Matches begun", meters);
        finished = byVariant("noughts.matches.finished", "Matches that have an outcome", meters);
        botQueue = Timer.builder("noughts.bot.queue")
                .description("Time that a bot's search waited for a thread")
                .register(meters);
    }

    void countMove() {
        moves.increment();
    }

    /** {@code earlier} is null for a new lobby. */
    void countMatches(@Nullable Lobby earlier, Lobby later) {
        Series before = earlier == null ? null : earlier.series();
        Series after = later.series();
        if (after == null) {
            return;
        }
        boolean wasOver = false;
        if (before == null || before.number() != after.number()) {
            count(started, after);
        } else {
            wasOver = before.match().isOver();
        }
        if (!wasOver && after.match().isOver() && !later.isStrangerNoShow()) {
            count(finished, after);
        }
    }

    void timeBotQueue(long ms) {
        botQueue.record(ms, TimeUnit.MILLISECONDS);
    }

    private static void count(Map<Variant, Counter> counters, Series series) {
        requireNonNull(counters.get(series.match().format().variant())).increment();
    }

    private static Map<Variant, Counter> byVariant(String name, String description, MeterRegistry meters) {
        var counters = new EnumMap<Variant, Counter>(Variant.class);
        for (Variant variant : Variant.values()) {
            counters.put(
                    variant,
                    Counter.builder(name)
                            .description(description)
                            .tag("variant", Spelling.of(variant))
                            .register(meters));
        }
        return counters;
    }
}
