package noughts.server.store;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noughts.server.common.Code;
import noughts.server.common.Refusal;
import noughts.server.store.database.Batcher;
import noughts.server.store.database.Clocks;
import noughts.server.store.database.Cluster;
import noughts.server.store.database.Database;
import noughts.server.store.database.DatabaseHealth;
import noughts.server.store.database.JobPool;
import noughts.server.store.database.RateLimitedLog;
import noughts.server.store.database.Readiness;
import noughts.server.store.database.Sql;
import noughts.server.store.database.StoreException;
import noughts.server.store.housekeeping.Housekeeping;
import noughts.server.store.rows.Codec;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write;

/**
 * Reads and writes rows of any kind. Nothing here blocks its caller: each result arrives on one of the store's threads,
 * or fails with the refusal {@code unavailable}, after which a write may or may not have happened.
 */
public final class Store implements AutoCloseable {
    private static final String ENTRIES =
            "SELECT kind, seq, format, data FROM entries WHERE code = ? AND seq > ? AND seq <= ? AND kind IN (%s) ORDER BY seq";

    record StoredEntry(String kind, long seq, Encoded content) {}

    enum WriteResult {
        STORED,
        LOST_RACE
    }

    private final Database database;
    private final Cluster cluster;
    private final DatabaseHealth health;
    private final Clocks clocks;
    private final Housekeeping housekeeping;
    private final Readiness readiness;
    private final Timer commitTime;
    private final DistributionSummary commitSize;
    private final Batcher<Write, WriteResult> writer = new Batcher<>("noughts-writer", this::commit);
    private final Batcher<Code, Optional<Row>> loader = new Batcher<>("noughts-loader", this::loadAll);
    private final JobPool jobs = new JobPool();

    /** It takes over the database and the cluster, and closes them. */
    public Store(Database database, Cluster cluster, DatabaseHealth health, Clocks clocks, MeterRegistry meters) {
        this.database = database;
        this.cluster = cluster;
        this.health = health;
        this.clocks = clocks;
        housekeeping = new Housekeeping(database, cluster, health, clocks);
        readiness = new Readiness(database, health, jobs, clocks);
        commitTime = Timer.builder("noughts.commit")
                .description("Time to commit one batch")
                .register(meters);
        commitSize = DistributionSummary.builder("noughts.commit.batch.size")
                .description("Changes in one commit")
                .register(meters);
    }

    public <S> Repository<S> repository(Codec<S> codec) {
        return new Repository<>(this, codec, new RateLimitedLog(clocks));
    }

    public Cluster cluster() {
        return cluster;
    }

    public Housekeeping housekeeping() {
        return housekeeping;
    }

    public Tickets tickets() {
        return new Tickets(database, health);
    }

    public PushStore pushStore() {
        return new PushStore(database, health);
    }

    /** Reads every row, and so blocks. */
    public Usage usage(long now) throws StoreException {
        try {
            return Usage.of(database, now);
        } catch (SQLException e) {
            throw new StoreException("can't read the database", e);
        }
    }

    public Readiness readiness() {
        return readiness;
    }

    /** Commits what is waiting and refuses later writes. */
    public void finishWrites() {
        writer.close();
    }

    @Override
    public void close() {
        finishWrites();
        loader.close();
        jobs.close();
        housekeeping.close();
        cluster.close();
        database.close();
    }

    CompletableFuture<WriteResult> write(Write write) {
        return writer.submit(write);
    }

    CompletableFuture<Optional<Row>> load(Code code) {
        return loader.submit(code);
    }

    CompletableFuture<Integer> delete(List<Code> codes) {
        return jobs.submit(() -> health.write(() -> database.delete(codes)));
    }

    CompletableFuture<Void> deleteEntries(Code code, List<String> kinds, List<Long> seqs) {
        String sql = "DELETE FROM entries WHERE code = ? AND kind IN (%s) AND seq IN (%s)"
                .formatted(Sql.placeholders(kinds), Sql.placeholders(seqs));
        Object[] arguments = Stream.of(List.of(code.value()), kinds, seqs)
                .flatMap(List::stream)
                .toArray();
        return jobs.submit(() -> health.write(() -> database.update(sql, arguments)))
                .thenAccept(deleted -> {});
    }

    CompletableFuture<List<StoredEntry>> entries(Code code, Set<String> kinds, long after, long last) {
        String sql = ENTRIES.formatted(Sql.placeholders(kinds));
        Object[] arguments = Stream.concat(Stream.of(code.value(), after, last), kinds.stream())
                .toArray();
        Sql.RowReader<StoredEntry> reader =
                row -> new StoredEntry(row.getString(1), row.getLong(2), new Encoded(row.getInt(3), row.getString(4)));
        return jobs.submit(() -> health.read(() -> database.query(sql, reader, arguments)));
    }

    private Function<Write, WriteResult> commit(List<Write> batch) throws Refusal {
        long started = System.nanoTime();
        Set<Long> stamps = health.commit(() -> database.commit(batch));
        commitTime.record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        commitSize.record(batch.size());
        return write -> stamps.contains(write.stamp()) ? WriteResult.STORED : WriteResult.LOST_RACE;
    }

    private Function<Code, Optional<Row>> loadAll(List<Code> batch) throws Refusal {
        Map<Code, Row> rows = health.read(() -> database.load(Set.copyOf(batch))).stream()
                .collect(Collectors.toMap(Row::code, row -> row));
        return code -> Optional.ofNullable(rows.get(code));
    }
}
