package noughts.server.store.rows;

/** Identifies the address that made a row. It is a keyed hash, from which the address can't be recovered. */
public record MakerId(long id) {}
