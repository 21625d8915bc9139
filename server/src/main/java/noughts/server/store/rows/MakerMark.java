package noughts.server.store.rows;

/** Stands for the address that made a row. It is a keyed hash, from which the address can't be found again. */
public record MakerMark(long id) {}
