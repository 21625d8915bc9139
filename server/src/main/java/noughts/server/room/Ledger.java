package noughts.server.room;

/**
 * What a room has used up in its whole life. The present event's {@link Results} are those numbered after
 * {@code entriesBefore}, up to {@code entries}.
 *
 * @param tables the number of the last table
 */
public record Ledger(int tables, long entriesBefore, long entries) {
    /** After this many a room makes no more, which bounds its history too. */
    public static final int MOST_TABLES = 50_000;

    boolean isFull() {
        return tables >= MOST_TABLES;
    }

    Ledger plusTable() {
        return new Ledger(tables + 1, entriesBefore, entries);
    }

    Ledger plusEntry() {
        return new Ledger(tables, entriesBefore, entries + 1);
    }

    Ledger forNextEvent() {
        return new Ledger(tables, entries, entries);
    }
}
