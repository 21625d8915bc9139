package noughts.server.store;

import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.store.rows.Codec;
import noughts.server.store.rows.HistoryRing;
import noughts.server.store.rows.Row.Encoded;
import noughts.server.store.rows.Write.EntryRow;

/** Stores a number, which is no lobby, with the number itself as its format. An entry has its seq as its format. */
public final class NumberCodec implements Codec<Integer> {
    public static final HistoryRing<HistoryEntry> SEQS = new HistoryRing<>("seq", 10, (seq, content) -> () -> seq);

    @Override
    public String kind() {
        return "number";
    }

    @Override
    public Encoded write(Integer number) {
        return new Encoded(number, number.toString());
    }

    @Override
    public EntryRow writeEntry(HistoryEntry entry) {
        return new EntryRow(SEQS, entry.seq(), new Encoded((int) entry.seq(), ""));
    }

    @Override
    public Integer read(Code code, Encoded content) {
        return Integer.valueOf(content.data());
    }
}
