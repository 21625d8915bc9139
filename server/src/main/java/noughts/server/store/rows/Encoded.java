package noughts.server.store.rows;

/** A state or a history entry as it is stored. Each has the number of the format that it was written in. */
public record Encoded(int format, String data) {}
