package noughts.server.room.state;

/** A finished match. */
public record FinishedMatch(Pairing pairing, MatchResult verdict) {}
