package noughts.server.store;

/** A state or a history entry as it is stored. Each says its own format, so that it can use the oldest that fits. */
public record Encoded(int format, String data) {}
