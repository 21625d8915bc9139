package noughts.server.room;

/** A finished match. */
public record Played(Pairing pairing, Verdict verdict) {}
