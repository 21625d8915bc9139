package noughts.server.store;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import noughts.server.lobby.Change;
import noughts.server.lobby.Code;
import noughts.server.lobby.Entry;
import noughts.server.lobby.Entry.ChatLine;
import noughts.server.lobby.Entry.Declined;
import noughts.server.lobby.Entry.Scoresheet;
import noughts.server.lobby.Lobby;
import noughts.server.lobby.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Where lobbies are kept. Nothing here blocks its caller: each result arrives on one of the store's threads, or fails
 * with the refusal {@code unavailable}, after which a write may or may not have happened.
 */
public final class Store implements AutoCloseable {
    private static final String ENTRIES =
            "SELECT seq, format, data FROM entries WHERE code = ? AND kind = ? AND seq > ? AND seq <= ? ORDER BY seq";
    private static final long PROBE_HOLDS_MS = 1000;
    private static final int MOST_CHORES = 1 << 15;

    /** A mistyped URL must not quietly become a new, empty SQLite file. */
    private static final Pattern NO_FILE =
            Pattern.compile("(?i)://|^\\W*(jdbc:|postgres(ql)?(:|//))|:[^/\\\\]*@|\\b(password|host)=");

    private interface Chore<T> {
        T run() throws Refusal;
    }

    private interface EntryReader<E> {
        E read(long seq, int format, String data);
    }

    private record EntryData(long seq, int format, String data) {}

    private final Database database;
    private final Cluster cluster;
    private final Health health;
    private final Clocks clocks;
    private final Upkeep upkeep;
    private final QuietLog unreadable;
    private final Timer commitTime;
    private final DistributionSummary commitSize;
    private final Batcher<Write, Boolean> writer = new Batcher<>("noughts-writer", this::commit);
    private final Batcher<Code, Optional<Row>> loader = new Batcher<>("noughts-loader", this::loadAll);
    private final ExecutorService chores = new ThreadPoolExecutor(
            2, 2, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MOST_CHORES), Threads.daemon("noughts-chores"));
    private CompletableFuture<Boolean> probe = completedFuture(false);
    private long probedAt;

    private Store(Database database, Cluster cluster, Health health, Clocks clocks, MeterRegistry meters) {
        this.database = database;
        this.cluster = cluster;
        this.health = health;
        this.clocks = clocks;
        upkeep = new Upkeep(database, cluster, health, clocks);
        unreadable = new QuietLog(clocks);
        commitTime = Timer.builder("noughts.commit")
                .description("Time to commit one batch")
                .register(meters);
        commitSize = DistributionSummary.builder("noughts.commit.batch.size")
                .description("Changes in one commit")
                .register(meters);
    }

    /**
     * Opens a SQLite file or a PostgreSQL URL, and makes sure that it can store.
     *
     * @param direct a PostgreSQL URL to listen for notifications on, where the first goes through a pooler
     */
    public static Store open(String location, @Nullable String direct, Clocks clocks, MeterRegistry meters)
            throws StoreException {
        PostgresUrl url = PostgresUrl.matches(location) ? PostgresUrl.parse(location) : null;
        PostgresUrl listening = direct == null ? url : PostgresUrl.parse(direct);
        if (url == null && direct != null) {
            throw new StoreException("--notify-database needs a PostgreSQL --database");
        }
        Database database = url == null ? Sqlite.open(file(location)) : Postgres.open(url);
        try {
            database.update(Database.PROBE);
            var health = new Health(database, clocks);
            Cluster cluster = new Alone(clocks);
            if (database instanceof Postgres shared) {
                cluster = new Peers(shared, requireNonNull(listening).source(), health, clocks);
                shared.beginServing();
            }
            return new Store(database, cluster, health, clocks, meters);
        } catch (SQLException e) {
            database.close();
            throw new StoreException("can't write to " + (url == null ? location : url), e);
        }
    }

    private static Path file(String location) throws StoreException {
        // Not quoted back, since a mistyped URL may hold a password.
        if (location.isBlank() || NO_FILE.matcher(location).find()) {
            throw new StoreException("--database must be a SQLite file, or a postgres:// URL");
        }
        return Path.of(location);
    }

    public Cluster cluster() {
        return cluster;
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    public CompletableFuture<Optional<Loaded>> load(Code code) {
        return loader.submit(code)
                .thenCompose(found -> decode(
                        code,
                        () -> found.map(row -> new Loaded(
                                new Stored(Format1.lobby(code, row.format(), row.data()), row.stamp()),
                                row.elsewhere()))));
    }

    /** Stores a new lobby, unless its code is taken. */
    public CompletableFuture<Optional<Stored>> insert(Lobby lobby) {
        return write(Write.NEW, new Change(lobby, null));
    }

    /** Stores a change, unless the lobby is no longer as {@code before} has it. */
    public CompletableFuture<Optional<Stored>> save(Stored before, Change change) {
        return write(before.stamp(), change);
    }

    /** The finished rounds that are still kept, oldest first. */
    public CompletableFuture<List<Scoresheet>> rounds(Code code) {
        return entries(code, Ring.ROUNDS, 0, Long.MAX_VALUE, Format1::scoresheet);
    }

    /** The lobby's chat lines after the first {@code known}, as far as they are still kept. */
    public CompletableFuture<List<ChatLine>> chat(Lobby lobby, long known) {
        return known >= lobby.chatLines()
                ? completedFuture(List.of())
                : entries(lobby.code(), Ring.CHAT, known, lobby.chatLines(), Format1::chatLine);
    }

    /** The latest seat requests that were declined after this version. */
    public CompletableFuture<List<Declined>> declined(Lobby lobby, long afterVersion) {
        return entries(lobby.code(), Ring.DECLINED, afterVersion, lobby.version(), Format1::declined);
    }

    /** Finds out by writing. A write that works answers for a second, so that asking can't crowd out moves. */
    public synchronized CompletableFuture<Boolean> canStore() {
        if (probe.isDone() && (!probe.join() || clocks.now() - probedAt >= PROBE_HOLDS_MS)) {
            probedAt = clocks.now();
            probe = chore(() -> health.write(() -> database.update(Database.PROBE)))
                    .handle((rows, failure) -> failure == null);
        }
        return probe.thenApply(written -> written && !health.commitJustFailed());
    }

    /** Commits what is waiting and refuses later writes. */
    public void finishWrites() {
        writer.close();
    }

    @Override
    public void close() {
        finishWrites();
        loader.close();
        Threads.finish(chores);
        upkeep.close();
        cluster.close();
        database.close();
    }

    private CompletableFuture<Optional<Stored>> write(long expected, Change change) {
        Lobby lobby = change.lobby();
        Entry entry = change.entry();
        long stamp = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        var write = new Write(
                lobby.code().value(),
                expected,
                stamp,
                cluster.wallClock(),
                Format1.write(lobby),
                entry == null ? null : Format1.write(entry));
        return writer.submit(write).thenApply(won -> won ? Optional.of(new Stored(lobby, stamp)) : Optional.empty());
    }

    private Function<Write, Boolean> commit(List<Write> batch) throws Refusal {
        long started = System.nanoTime();
        Set<Long> stamps = health.commit(() -> database.commit(batch));
        commitTime.record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        commitSize.record(batch.size());
        return write -> stamps.contains(write.stamp());
    }

    private Function<Code, Optional<Row>> loadAll(List<Code> batch) throws Refusal {
        Map<String, Row> rows =
                health.read(() -> database.load(batch.stream().map(Code::value).collect(Collectors.toSet())));
        return code -> Optional.ofNullable(rows.get(code.value()));
    }

    private <E> CompletableFuture<List<E>> entries(Code code, Ring ring, long after, long last, EntryReader<E> reader) {
        return chore(() -> health.read(() -> database.query(
                        ENTRIES,
                        row -> new EntryData(row.getLong(1), row.getInt(2), row.getString(3)),
                        code.value(),
                        ring.kind,
                        after,
                        last)))
                .thenCompose(rows -> decode(
                        code,
                        () -> rows.stream()
                                .map(row -> reader.read(row.seq(), row.format(), row.data()))
                                .toList()));
    }

    /** A row that can't be read costs only its own lobby. */
    private <T> CompletableFuture<T> decode(Code code, Supplier<T> decoding) {
        try {
            return completedFuture(decoding.get());
        } catch (RuntimeException e) {
            unreadable.report("Can't open lobby " + code + ": " + e.getMessage());
            return failedFuture(Refusal.unavailable());
        }
    }

    private <T> CompletableFuture<T> chore(Chore<T> chore) {
        var result = new CompletableFuture<T>();
        try {
            chores.execute(() -> {
                try {
                    result.complete(chore.run());
                } catch (Refusal | RuntimeException e) {
                    result.completeExceptionally(e);
                }
            });
        } catch (RejectedExecutionException e) {
            result.completeExceptionally(Refusal.unavailable());
        }
        return result;
    }
}
