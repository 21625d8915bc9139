package noughts.server.room.state;

/** Identifies a player within a room. Ids rise in the order of joining, and are never used again. */
public record PlayerId(int number) implements Comparable<PlayerId> {
    @Override
    public int compareTo(PlayerId other) {
        return Integer.compare(number, other.number);
    }

    /** As it is written on the wire. */
    @Override
    public String toString() {
        return Integer.toString(number);
    }
}
