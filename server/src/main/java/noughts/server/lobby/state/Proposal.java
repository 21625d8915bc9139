package noughts.server.lobby.state;

import noughts.engine.Mark;

/** The rules that one friend would like for the next match. */
public record Proposal(Mark by, Rules rules) {}
