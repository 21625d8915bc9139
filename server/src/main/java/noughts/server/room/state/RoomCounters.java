package noughts.server.room.state;

/**
 * How many tables and history entries a room has made in all of its events. The current event's {@link ResultsEntry}
 * are those numbered after {@code entriesBefore}, up to {@code entries}.
 *
 * @param tables the number of the last table
 */
public record RoomCounters(int tables, long entriesBefore, long entries) {
    /** A room opens no more tables than this, which also limits its history. */
    public static final int MOST_TABLES = 50_000;

    public boolean isFull() {
        return tables >= MOST_TABLES;
    }

    public RoomCounters plusTable() {
        return new RoomCounters(tables + 1, entriesBefore, entries);
    }

    public RoomCounters plusEntry() {
        return new RoomCounters(tables, entriesBefore, entries + 1);
    }

    public RoomCounters forNextEvent() {
        return new RoomCounters(tables, entries, entries);
    }
}
