package noughts.server.room.state;

public record FinishedMatch(Pairing pairing, MatchResult result) {}
