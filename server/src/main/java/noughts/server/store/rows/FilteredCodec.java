package noughts.server.store.rows;

import java.util.function.UnaryOperator;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.EntryRow;
import org.jspecify.annotations.Nullable;

/** Passes every state that is read through a filter, so that no part of the server sees what the filter removes. */
public record FilteredCodec<S>(Codec<S> codec, UnaryOperator<S> filter) implements Codec<S> {
    @Override
    public String kind() {
        return codec.kind();
    }

    @Override
    public Encoded write(S state) {
        return codec.write(state);
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        return codec.writeEntry(entry);
    }

    @Override
    public S read(Code code, Encoded content) {
        return filter.apply(codec.read(code, content));
    }

    @Override
    public @Nullable Code parentOf(S state) {
        return codec.parentOf(state);
    }

    @Override
    public int largeRowBytes() {
        return codec.largeRowBytes();
    }
}
