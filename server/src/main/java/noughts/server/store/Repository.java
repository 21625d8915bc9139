package noughts.server.store;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Notice;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.store.database.RateLimitedLog;
import noughts.server.store.rows.Codec;
import noughts.server.store.rows.HistoryRing;
import noughts.server.store.rows.Row;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Row.Snapshot;
import noughts.server.store.rows.Write;
import noughts.server.store.rows.Write.MakerId;
import org.jspecify.annotations.Nullable;

/** Loads and stores the entities of one kind, through its codec. Results arrive as {@link Store} describes. */
public final class Repository<S> {
    private final Store store;
    private final Codec<S> codec;
    private final RateLimitedLog unreadable;

    Repository(Store store, Codec<S> codec, RateLimitedLog unreadable) {
        this.store = store;
        this.codec = codec;
        this.unreadable = unreadable;
    }

    /** The result is empty if no row has the code. A row of another kind gives {@link Refusal#anotherKind}. */
    public CompletableFuture<Optional<Snapshot<S>>> load(Code code) {
        return store.load(code)
                .thenCompose(found -> found.isPresent() && !found.get().kind().equals(codec.kind())
                        ? failedFuture(Refusal.anotherKind(codec.kind()))
                        : decode(code, () -> found.map(this::snapshot)));
    }

    public int largeRowBytes() {
        return codec.largeRowBytes();
    }

    /** Stores a new state. The result is empty if its code is taken, or its parent has gone. */
    public CompletableFuture<Optional<Snapshot<S>>> insert(Code code, S state, @Nullable MakerId maker) {
        var nothing = new Snapshot<>(code, state, Write.NEW, Presence.NOBODY, 0);
        return write(nothing, Change.to(state), List.of(), new Write.Origin(codec.parentOf(state), maker));
    }

    /** Stores a change. The result is empty if the row is no longer as {@code before} has it. */
    public CompletableFuture<Optional<Snapshot<S>>> save(Snapshot<S> before, Change<S> change) {
        return save(before, change, List.of());
    }

    /** The same, with notices that the same commit puts in the outbox. */
    public CompletableFuture<Optional<Snapshot<S>>> save(Snapshot<S> before, Change<S> change, List<Notice> notices) {
        return write(before, change, notices, Write.Origin.NONE);
    }

    /** Deletes a few entities with their histories. The result is how many existed. */
    public CompletableFuture<Integer> delete(List<Code> codes) {
        return store.delete(codes);
    }

    /** Deletes the entries that have these numbers. */
    public CompletableFuture<Void> deleteEntries(Code code, List<? extends HistoryRing<?>> rings, List<Long> seqs) {
        return seqs.isEmpty()
                ? completedFuture(null)
                : store.deleteEntries(
                        code, rings.stream().map(HistoryRing::kind).toList(), seqs);
    }

    /** The entries that are still kept from just after one number up to another, oldest first. */
    public <E> CompletableFuture<List<E>> history(Code code, HistoryRing<E> ring, long after, long last) {
        return history(code, List.of(ring), after, last);
    }

    /** The same for rings whose entries are numbered together. */
    public <E> CompletableFuture<List<E>> history(Code code, List<HistoryRing<E>> rings, long after, long last) {
        if (after >= last) {
            return completedFuture(List.of());
        }
        Map<String, HistoryRing.Reader<E>> readers =
                rings.stream().collect(toMap(HistoryRing::kind, HistoryRing::reader));
        return store.entries(code, readers.keySet(), after, last)
                .thenCompose(rows -> decode(
                        code,
                        () -> rows.stream()
                                .map(row ->
                                        requireNonNull(readers.get(row.kind())).read(row.seq(), row.content()))
                                .toList()));
    }

    private CompletableFuture<Optional<Snapshot<S>>> write(
            Snapshot<S> before, Change<S> change, List<Notice> notices, Write.Origin origin) {
        long stamp = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        HistoryEntry entry = change.entry();
        Encoded content = codec.write(change.next());
        var write = new Write(
                before.code(),
                codec.kind(),
                before.stamp(),
                stamp,
                store.cluster().wallClock(),
                content,
                entry == null ? null : codec.writeEntry(entry),
                notices.isEmpty()
                        ? List.of()
                        : notices.stream().map(this::noticeRow).toList(),
                origin);
        return store.write(write).thenApply(result -> switch (result) {
            case STORED ->
                Optional.of(new Snapshot<>(
                        before.code(),
                        change.next(),
                        stamp,
                        before.elsewhere(),
                        content.data().length()));
            case LOST_RACE -> Optional.empty();
        });
    }

    private Write.NoticeRow noticeRow(Notice notice) {
        return new Write.NoticeRow(
                notice.seat().name(), notice.kind().name(), store.cluster().now() + notice.delayMs());
    }

    private Snapshot<S> snapshot(Row row) {
        Encoded content = row.content();
        return new Snapshot<>(
                row.code(),
                codec.read(row.code(), content),
                row.stamp(),
                row.elsewhere(),
                content.data().length());
    }

    /** A row that can't be read is logged and refused, without affecting other rows. */
    private <T> CompletableFuture<T> decode(Code code, Supplier<T> decoding) {
        try {
            return completedFuture(decoding.get());
        } catch (RuntimeException e) {
            unreadable.report("Can't open " + codec.kind() + " " + code + ": " + e.getMessage());
            return failedFuture(Refusal.unavailable());
        }
    }
}
